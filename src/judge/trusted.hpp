#pragma once

#include "judge/problem.hpp"
#include "languages/program.hpp"
#include "process/result.hpp"
#include "text/error.hpp"

namespace puri::judge {

// Checkers, validators and generators come with the problem, so their faults are errors and never verdicts.

constexpr run::Limits trusted_limits{
    .cpu_seconds = 30, .memory_bytes = 2048 * run::megabyte, .output_bytes = most_file_bytes};

inline run::Limits until(double deadline, run::Limits limits = trusted_limits) {
    limits.deadline = deadline;
    return limits;
}

/// What the problem's judge gives a language, or else what the language table does.
run::Allowance allowance_for(const Problem& problem, const run::Language& language);

/// A reference gets a second more than a solution would, and plenty of memory.
run::Limits reference_limits(const Problem& problem, const run::Language& language);

/// The limits that the problem's judge gives a program in this language.
run::Limits judged_limits(const Problem& problem, const run::Language& language);

/// Builds such a program, or throws an Error that calls it by its `role`, as "checker".
run::Program build_trusted(const run::Source& source, const Message& role);

/// What it did: "exited with status 3", "ran out of time" and so on.
Message ending_of(const run::Result& result);

/// Whether it ended in an uncaught exception, to which most languages give the exit status of a rejection.
bool threw(const run::Program& program, const run::Result& result);

bool ran_out_of_stack(const run::Program& program, const run::Result& result);

/// The last lines that a program printed, made visible and cut to fit a message.
std::string last_words(std::string_view text, std::size_t most_lines);

} // namespace puri::judge
