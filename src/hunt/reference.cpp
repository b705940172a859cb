#include "hunt/reference.hpp"

#include "hunt/reach.hpp"
#include "hunt/stopwatch.hpp"
#include "judge/referee.hpp"
#include "judge/test_data.hpp"
#include "judge/trusted.hpp"
#include "run/build.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <cmath>

namespace puri::hunt {
namespace {

/// Throws an Error if the reference is wrong on a small test with a known answer. It may be too slow for one.
void verify(const run::Program& reference, const judge::Problem& problem) {
    constexpr std::size_t most_tests = 8;
    const auto runner = run::plain_runner(reference);
    std::size_t tried = 0;
    for (const judge::Test& test : problem.tests) {
        if (!test.answer || !std::holds_alternative<judge::Content>(test.input)) continue;
        if (++tried > most_tests) return;
        const std::string input = judge::input_of(test);
        if (input.size() > 1 << 16) continue;
        const run::Result result = runner->run(input, Reach().limits(reference.allowed(problem.limits)));
        if (result.ending > run::Ending::signalled) return;
        const std::string answer = *judge::answer_of(test);
        if (result.ok() &&
            judge::Referee(test.ruling.value_or(problem.ruling)).rule(input, answer, result.output).accepted)
            continue;
        const Message what = result.ok()
                                 ? say(R"(it prints "{}", and the answer is "{}")", R"(출력은 "{}", 정답은 "{}")",
                                       visible_head(result.output, 40), visible_head(answer, 40))
                                 : judge::ending_of(result);
        throw Error(say("the reference {} fails the test {}: {}", "정답 코드({})가 테스트 {}에서 실패합니다: {}",
                        visible(reference.source.file.native()), visible(test.name), what),
                    verbatim(judge::last_words(result.errors, 4)));
    }
}

} // namespace

std::optional<run::Program> choose_reference(const judge::Problem& problem, std::vector<Message>& warnings,
                                             const fs::path& solution) {
    std::vector<run::Source> candidates = problem.references;
    const auto itself = std::ranges::find_if(candidates, [&](const run::Source& source) {
        std::error_code missing;
        return fs::equivalent(source.file, solution, missing);
    });
    if (itself != candidates.end()) std::rotate(itself, itself + 1, candidates.end());
    std::vector<Error> failures;
    for (const run::Source& source : candidates) {
        try {
            run::Program reference = judge::build_trusted(source, say("reference", "정답 코드"));
            verify(reference, problem);
            for (const Error& failure : failures)
                warnings.push_back(
                    say("Another reference was used, since {}", "다른 정답 코드를 썼습니다: {}", failure.cause));
            return reference;
        } catch (const Error& failure) {
            failures.push_back(failure);
        }
    }
    if (!failures.empty()) throw Error(failures.front());
    return std::nullopt;
}

double measured_time_limit(const judge::Problem& problem) {
    constexpr double patience = 30;
    const Stopwatch watch;
    double slowest = 0;
    for (const run::Source& source : problem.references) {
        if (!run::can_build(source) || watch.seconds() > patience) continue;
        const auto built = run::build(source);
        const auto* program = std::get_if<run::Program>(&built);
        if (program == nullptr) continue;
        const auto runner = run::plain_runner(*program);
        for (const judge::Test& test : problem.tests) {
            const run::Result result = runner->run(judge::input_of(test), judge::trusted_limits);
            if (!result.ok()) break;
            slowest = std::max(slowest, result.cpu_seconds);
        }
    }
    return std::max(1.0, std::ceil(slowest * *problem.time_multiplier));
}

} // namespace puri::hunt
