#pragma once

#include "judge/checker.hpp"
#include "judge/verdict.hpp"
#include "spec/generator.hpp"

namespace puri::judge {

/// What other programs make of a reference's answer.
struct Opinion {
    std::optional<Note> doubt;         ///< Why it cannot be trusted.
    std::vector<std::string> agreeing; ///< The other references that confirm it.
    bool sanitized = false;            ///< The reference runs clean under the sanitizers.
};

/// One input, and how the solution fared on it.
struct Trial {
    std::string input;
    std::optional<std::string> expected; ///< None without a reference, or where that is too slow.
    const Test* test = nullptr;          ///< If the input came with the problem.
    std::optional<spec::Recipe> recipe;  ///< If the spec made it.
    run::Result run;
    Decision decision;
    Verdict verdict = Verdict::pass;
    Opinion opinion;     ///< Asked for only before a wrong answer is believed.
    bool fresh = false;  ///< It ran in a process of its own, as on a judge.
    bool shrunk = false; ///< The shrinker may have made it, in this check or in the last.
    std::string call;    ///< For a function, once it is to be reported.

    bool failed() const { return verdict != Verdict::pass; }
    bool slow_or_hungry() const { return verdict == Verdict::time_limit || verdict == Verdict::memory_limit; }
    bool is_ruled_on() const { return expected || decision.without_answer; }
    bool shows_expected() const { return expected && !run.dialogue; }
    bool has_saved_answer() const { return test != nullptr && test->answer; }

    /// Whether it is a test whose output is not checked as those of other inputs are.
    bool has_own_checking() const { return test != nullptr && test->checking; }
};

} // namespace puri::judge
