#include "hunt/check.hpp"

#include "hunt/diagnosis.hpp"
#include "hunt/inquiry.hpp"
#include "hunt/last_failure.hpp"
#include "hunt/stopwatch.hpp"
#include "run/interrupt.hpp"

#include <future>

namespace puri::hunt {
namespace {

std::vector<Worker> hire(Cast& cast, unsigned count) {
    std::vector<Worker> workers;
    workers.reserve(count);
    while (workers.size() < count) workers.emplace_back(cast);
    return workers;
}

void investigate(Inquiry& inquiry) {
    try {
        if (!run_given_inputs(inquiry)) search(inquiry);
        if (const auto& found = inquiry.outcome.counterexample) {
            minimize(inquiry);
            inquiry.examiner.check_the_answer(*found);
        }
        if (!inquiry.outcome.counterexample) expect_enough(inquiry.outcome, inquiry.cast);
        diagnose(inquiry);
    } catch (const run::Interrupted&) {
        inquiry.outcome.interrupted = true;
    }
    add_caveats(inquiry);
    if (auto& found = inquiry.outcome.counterexample) {
        inquiry.outcome.verdict = found->trial.verdict;
        found->file = LastFailure(inquiry.request).keep(found->trial.input);
    }
}

void build_and_investigate(const Request& request, Outcome& outcome) {
    request.progress({});
    spec_of(request.problem); // A mistake in the spec should not wait for the compilers.
    const bool native = run::language_of(request.solution).is_c_or_cpp();
    auto solution = std::async(std::launch::async, [&] { return run::build(request.solution); });
    // The diagnosis will find this one in the cache.
    auto sanitized = std::async(native ? std::launch::async : std::launch::deferred,
                                [&] { return run::build(request.solution, run::Flavor::sanitized); });
    Cast cast(request, outcome.warnings);
    auto built = solution.get();
    if (const auto* error = std::get_if<run::CompileError>(&built)) {
        outcome.verdict = judge::Verdict::compile_error;
        outcome.compile_log = error->log;
        outcome.hints = diagnose_build(request.solution, *error);
        return;
    }
    cast.solution = std::get<run::Program>(std::move(built));
    Inquiry inquiry(request, cast, outcome);
    if (native) inquiry.await_sanitized = [&] { sanitized.wait(); };
    investigate(inquiry);
    outcome.stated = cast.stated;
    outcome.limits = cast.limits();
}

} // namespace

Inquiry::Inquiry(const Request& asked, Cast& built, Outcome& result)
    : request(asked), cast(built), outcome(result), workers(hire(built, asked.workers)), examiner(built, workers[0]),
      evidence(result.tally) {}

bool Inquiry::charge(const Trial& suspect, const Message& origin, judge::Referee* referee) {
    auto found = examiner.confirm(suspect, referee);
    if (!found || (found->marginal && outcome.counterexample)) return false;
    found->origin = origin;
    evidence.record_failure(found->trial);
    outcome.counterexample = std::move(found);
    return !outcome.counterexample->marginal;
}

Outcome check(const Request& request) {
    const Stopwatch watch;
    Outcome outcome{.seed = request.seed, .warnings = request.problem.warnings};
    try {
        build_and_investigate(request, outcome);
    } catch (const run::Interrupted&) {
        outcome.interrupted = true;
    }
    if (outcome.interrupted)
        outcome.warnings.push_back(
            say("Interrupted: this is only as far as the check came.", "중단되었습니다. 여기까지 확인한 결과입니다."));
    outcome.seconds = watch.seconds();
    return outcome;
}

} // namespace puri::hunt
