#pragma once

#include "functions/call.hpp"
#include "judge/checker.hpp"
#include "judge/verdict.hpp"
#include "spec/generator.hpp"

namespace puri::judge {

/// How far a failure can be believed.
struct Trust {
    /// What speaks against it. If the note asks a question, the user can settle it. If not, there is no verdict.
    std::optional<Note> doubt;
    bool is_waived = false;            ///< The user has answered every such question, with --trust.
    std::vector<std::string> agreeing; ///< The other references that confirm the expected output.
    bool sanitized = false;            ///< The reference runs clean under the sanitizers.

    bool allows_no_verdict() const { return doubt && !doubt->casts_doubt(); }
    bool is_unsure() const { return doubt && !is_waived; }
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
    Trust trust;                        ///< Filled in only when a failure is confirmed.
    bool fresh = false;                 ///< It ran in a process of its own, as on a judge.
    bool shrunk = false;                ///< The shrinker may have made it, in this check or in the last.
    bool is_given = false;              ///< The user or a generator program gave the input, as it stands.
    bool minds_last_line_break = false; ///< The solution fails this test only with it, or only without it.
    std::vector<std::string> earlier;   ///< The inputs of the calls that come before it in the same process.
    // For a function, once it is to be reported.
    std::string call;
    std::vector<std::string> earlier_calls;
    std::shared_ptr<const functions::Binding> binding; ///< How its input gives the arguments.

    bool failed() const { return verdict != Verdict::pass; }
    Verdict reported_verdict() const { return failed() && trust.is_unsure() ? Verdict::unsure : verdict; }
    bool is_tle_or_mle() const { return verdict == Verdict::time_limit || verdict == Verdict::memory_limit; }
    bool output_was_checked() const { return expected || decision.without_answer; }
    bool shows_expected() const { return expected && !run.dialogue; }
    bool has_saved_answer() const { return test != nullptr && test->answer; }

    /// Whether it is a test whose output is not checked as those of other inputs are.
    bool has_own_checking() const { return test != nullptr && test->checking; }

    /// The expected word and the printed one, where the outputs first differ. Both are empty if a checker has ruled.
    std::pair<std::string_view, std::string_view> differing_words() const;
};

} // namespace puri::judge
