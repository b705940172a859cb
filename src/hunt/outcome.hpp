#pragma once

#include "judge/explanation.hpp"
#include "judge/referee.hpp"
#include "judge/verdict.hpp"
#include "spec/generator.hpp"

#include <array>
#include <numeric>

namespace puri::hunt {

/// One input, and how the solution fared on it.
struct Trial {
    std::string input;
    std::optional<std::string> expected; ///< None without a reference, or beyond its reach.
    run::Result run;
    judge::Decision decision;
    judge::Verdict verdict = judge::Verdict::pass;
    std::optional<spec::Recipe> recipe; ///< If the spec made it.
    bool fresh = false;                 ///< It ran in a process of its own, as on a judge.

    bool failed() const { return verdict != judge::Verdict::pass; }
};

struct Counterexample {
    Trial trial;
    Message origin;              ///< Where the failure was first met: "input 14", "sample 2".
    std::size_t found_lines = 0; ///< The size of that input.
    std::size_t found_bytes = 0;
    bool marginal = false;   ///< It is only just past a limit.
    bool unsteady = false;   ///< The solution gives different results on it.
    bool given = false;      ///< It came with the problem, and has not been changed.
    bool own_ruling = false; ///< As a test that is not ruled on as other inputs are.
    std::optional<fs::path> file;
};

/// How many of the tests that came with the problem passed before one failed.
struct Score {
    std::size_t passed = 0;
    std::size_t total = 0;
};

/// The kinds of generated input.
enum class Lane { small, ramp, largest, program };

/// Generated inputs that were no test of the solution.
struct Dropped {
    std::size_t count = 0;
    std::string head; ///< Of the first, made visible.
    Message why;
};

/// What was run.
struct Tally {
    Score samples;
    Score saved;
    std::size_t tests = 0;                  ///< Every distinct input that was run before any shrinking.
    std::array<std::size_t, 4> generated{}; ///< By Lane.
    std::size_t generated_and_compared = 0;
    Dropped invalid;            ///< By the spec or a validator.
    Dropped crashes;            ///< Of the reference.
    std::size_t uncompared = 0; ///< Run for crashes and limits alone.
    std::size_t largest_bytes = 0;
    std::size_t largest_compared_bytes = 0;
    double most_seconds = 0;
    std::uint64_t most_memory = 0;
    bool cut_to_fit = false; ///< Some were made shorter than the spec allows.
    bool exhausted = false;  ///< New inputs stopped coming.

    bool nearly_all_dropped() const { return invalid.count + crashes.count > 19 * all_generated(); }
    std::size_t all_generated() const { return std::accumulate(generated.begin(), generated.end(), std::size_t{0}); }
};

/// All that `check` has to tell.
struct Outcome {
    judge::Verdict verdict = judge::Verdict::pass;
    std::uint64_t seed = 0;
    double seconds = 0;
    run::Limits stated; ///< The problem's.
    run::Limits limits; ///< With the language's allowance.
    Tally tally;
    bool interrupted = false;
    std::string compile_log;
    std::optional<Counterexample> counterexample;
    std::optional<judge::Explanation> explanation; ///< Of the counterexample, for a built-in.
    std::vector<Message> warnings;                 ///< What weakens the verdict.
    std::vector<Message> hints;                    ///< What may have caused it.
};

} // namespace puri::hunt
