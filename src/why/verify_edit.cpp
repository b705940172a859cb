#include "why/verify_edit.hpp"

#include "spec/random.hpp"

namespace puri::why {

Verification Verifier::verify(const run::Source& edited) const {
    constexpr double hunt_seconds = 3;
    constexpr std::size_t least_compared = 30; // Fewer would say too little, unless there are no more.
    const check::Effort again{.given = {.known = met.all()},
                              .hunt = effort.hunt->seconds ? hunt::Budget{hunt_seconds} : *effort.hunt,
                              .seed = spec::Random(effort.seed, std::hash<std::string>{}(*edited.snapshot)).bits(),
                              .trusts = effort.trusts,
                              .is_brief = true,
                              .deadline = deadline};
    hunt::EventSink nobody;
    const check::Outcome outcome = problem.check(edited, again, run::StopScope::current(), nobody);
    if (outcome.verdict == judge::Verdict::compile_error)
        throw Error(say("an edit does not compile", "고친 코드가 컴파일되지 않습니다"));
    if (outcome.counterexample) return {outcome.counterexample->trial};
    const hunt::Tally& tally = outcome.tally;
    if (tally.cut_short || outcome.interrupted) throw run::OutOfTime();

    const bool has_compared_all = tally.exhausted && tally.generated_and_compared == tally.generated &&
                                  std::ranges::all_of(again.given.known, &judge::Trial::output_was_checked);
    const bool has_tested = tally.generated_and_compared >= least_compared || has_compared_all;
    return {.inputs = has_tested ? again.given.known.size() + tally.generated : 0};
}

} // namespace puri::why
