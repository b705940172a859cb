#include "hunt/cast.hpp"

#include "hunt/supply.hpp"
#include "judge/test_data.hpp"
#include "run/code.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <charconv>
#include <future>

namespace puri::hunt {
namespace {

/// Why a validator cannot run, if the first sample shows that.
std::optional<Message> unusable(judge::Validator& validator, const judge::Problem& problem) {
    if (problem.tests.empty() || !problem.tests[0].sample) return std::nullopt;
    const auto [kind, why] = validator.rule(judge::input_of(problem.tests[0]));
    if (kind == judge::Validity::Kind::cannot_run) return why;
    return std::nullopt;
}

std::vector<judge::Validator> usable_validators(const judge::Problem& problem, std::vector<Message>& warnings) {
    std::vector<judge::Validator> usable;
    for (const judge::Arbiter& arbiter : problem.validators) {
        std::optional<Message> why;
        try {
            judge::Validator validator(arbiter);
            if (!(why = unusable(validator, problem))) usable.push_back(std::move(validator));
        } catch (const Error& failure) {
            // A package's validators come in any language, and its tests are good without them.
            if (arbiter.convention != judge::Convention::kattis) throw;
            why = failure.cause;
        }
        if (why)
            warnings.push_back(say("The validator {} cannot run here: {}", "검증기({})를 실행할 수 없습니다: {}",
                                   visible(arbiter.source.file.filename().native()), *why));
    }
    return usable;
}

bool needs_reference(const Request& request) {
    const judge::Problem& problem = request.problem;
    return problem.spec || !problem.generators.empty() || request.input ||
           std::ranges::any_of(problem.tests, [](const judge::Test& test) { return !test.answer; });
}

} // namespace

Cast::Cast(const Request& request, std::vector<Message>& warnings) : problem(request.problem), spec(spec_of(problem)) {
    std::vector<Message> about_validators;
    auto built_generators = std::async(std::launch::async, build_generators, std::cref(problem));
    auto built_validators =
        std::async(std::launch::async, usable_validators, std::cref(problem), std::ref(about_validators));
    referee.emplace(problem.ruling);
    try {
        reference = choose_reference(problem, warnings);
    } catch (const Error& failure) {
        if (needs_reference(request)) throw;
        warnings.push_back(say("No reference can be used: {}", "쓸 수 있는 정답 코드가 없습니다: {}", failure.cause));
    }
    generators = built_generators.get();
    validators = built_validators.get();
    warnings.insert(warnings.end(), about_validators.begin(), about_validators.end());
    constants = constants_in(request.solution);
    if (reference) std::ranges::copy(constants_in(reference->source), std::back_inserter(constants));
}

std::vector<std::int64_t> constants_in(const run::Source& source) {
    constexpr std::size_t most_constants = 64;
    const std::string code =
        run::bare_code(read_text(source.file, run::most_source_bytes), run::language_of(source).family);
    std::vector<std::int64_t> constants;
    for (const std::string_view token : run::tokens_of(code)) {
        std::int64_t value = 0;
        const char* end = token.data() + token.size();
        const char* rest = std::from_chars(token.data(), end, value).ptr;
        int exponent = 0;
        if (rest != end && *rest == 'e') std::from_chars(rest + 1, end, exponent);
        for (; exponent > 0 && value > 0 && value < std::numeric_limits<std::int64_t>::max() / 10; --exponent)
            value *= 10;
        if (value > 3 && constants.size() < most_constants && std::ranges::count(constants, value) == 0)
            constants.push_back(value);
    }
    return constants;
}

} // namespace puri::hunt
