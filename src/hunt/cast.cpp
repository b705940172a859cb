#include "hunt/cast.hpp"

#include "hunt/reference.hpp"
#include "hunt/supply.hpp"
#include "run/code.hpp"

#include <algorithm>
#include <charconv>
#include <future>

namespace puri::hunt {
namespace {

bool needs_reference(const Request& request) {
    const judge::Problem& problem = request.problem;
    return problem.spec || !problem.generators.empty() || request.input ||
           std::ranges::any_of(problem.tests, [](const judge::Test& test) { return !test.answer; });
}

/// The numbers worth trying that a program's text holds.
std::vector<std::int64_t> constants_in(const run::Source& source) {
    constexpr std::size_t most_constants = 64;
    const std::string code =
        run::bare_code(read_text(source.file, run::most_source_bytes), run::language_of(source).family);
    std::vector<std::int64_t> constants;
    for (const std::string_view token : run::tokens_of(code)) {
        std::int64_t value = 0;
        const char* end = token.end();
        const char* rest = std::from_chars(token.begin(), end, value).ptr;
        int exponent = 0;
        if (rest != end && *rest == 'e') std::from_chars(rest + 1, end, exponent);
        for (; exponent > 0 && value > 0 && value < std::numeric_limits<std::int64_t>::max() / 10; --exponent)
            value *= 10;
        if (value > 3 && constants.size() < most_constants && std::ranges::count(constants, value) == 0)
            constants.push_back(value);
    }
    return constants;
}

} // namespace

Cast::Cast(const Request& request, std::vector<Message>& warnings) : problem(request.problem), spec(spec_of(problem)) {
    std::vector<Message> about_validators;
    auto built_generators = std::async(std::launch::async, build_generators, std::cref(problem));
    auto built_validators = std::async(std::launch::async, [&] { return Validators(problem, about_validators); });
    referee.emplace(problem.ruling);
    try {
        reference = choose_reference(problem, warnings, request.solution.file);
    } catch (const Error& failure) {
        if (needs_reference(request)) throw;
        warnings.push_back(say("No reference can be used: {}", "쓸 수 있는 정답 코드가 없습니다: {}", failure.cause));
    }
    generators = built_generators.get();
    validators = built_validators.get();
    warnings.insert(warnings.end(), about_validators.begin(), about_validators.end());
    if (reference && needs_reference(request) && fs::equivalent(reference->source.file, request.solution.file))
        warnings.push_back(say("The solution is its own reference, so no answer of the hunt can be found wrong.",
                               "검사할 코드와 정답 코드가 같은 파일이라, 탐색에서는 틀린 답을 찾을 수 없습니다."));
    constants = constants_in(request.solution);
    if (reference) std::ranges::copy(constants_in(reference->source), std::back_inserter(constants));
}

} // namespace puri::hunt
