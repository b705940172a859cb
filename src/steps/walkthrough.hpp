#pragma once

#include "languages/program.hpp"
#include "process/limits.hpp"
#include "process/result.hpp"
#include "steps/recording.hpp"

namespace puri::steps {

/// A run is cut after about this many steps: the program counts a few that are merged later.
constexpr std::size_t most_steps = 110'000;

/// The first word of an output that is not as expected.
struct WrongWord {
    std::size_t offset = 0; ///< In the output.
    std::string word;       ///< Empty where the output ends too early.
    std::string expected;   ///< Empty where it goes on too long.
    std::size_t step = 0;   ///< That printed it, or put it into the text which was printed later.
};

/// The first step at which an edited program does something else.
struct Parting {
    std::size_t step = 0;
    Message difference;
};

/// A program's run on one input, and the steps that matter in it.
struct Walkthrough {
    fs::path file;
    std::string language; ///< The name of its family.
    std::string source;
    std::string input; ///< For a function, its call.
    bool is_call = false;
    Recording run;
    std::string output;       ///< For a function, its result.
    run::Result plain;        ///< Of the same program, unwatched.
    bool has_crashed = false; ///< At its last step.
    bool differs = false;     ///< The watched run ended otherwise than the plain one, or printed something else.
    std::optional<WrongWord> wrong;
    std::optional<Parting> parting;

    /// The wrong word's step, or the crash's.
    std::optional<std::size_t> failing_step() const {
        return wrong ? std::optional(wrong->step) : has_crashed ? std::optional(run.steps.size() - 1) : std::nullopt;
    }
};

/// Runs `program` twice, watched and plainly. `expected` is for a function of C that returns an array, and may be
/// empty. Throws an Error if its language has no steps, or the source is too large or too odd to be watched,
/// and run::OutOfTime if the watched run lasts past `deadline`.
Walkthrough walk_through(const run::Program& program, std::string_view input, const std::string& expected,
                         double deadline = run::never);

/// The same with no plain run.
Recording record(const run::Program& program, std::string_view input, const std::string& expected, double deadline);

} // namespace puri::steps
