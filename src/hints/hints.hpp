#pragma once

#include "judge/built_in.hpp"
#include "judge/programs.hpp"
#include "languages/build.hpp"
#include "languages/family.hpp"

namespace puri::hints {

// From a source and a failure to notes. Nothing here can change a verdict.

/// Every known cause of a failed build that the source shows, such as characters pasted from a web page.
Notes compile_error(const run::Source& source, const run::CompileError& error);

/// Why a run ended as it did, with the line where a trace gives it, and what in the source may have upset it.
Notes ending(const run::Program& program, const run::Result& result);

/// All that the trial tells, by its ending and its output. It may run the program again, under `limits`.
Notes failure(const run::Program& program, const judge::Trial& trial, bool unsteady, const run::Limits& limits);

/// For a pass on which nearly every input had this answer.
Note same_answer(std::string_view answer);

/// What the difference between a wrong output and the expected one looks like.
Notes wrong_answer(const run::Program& program, const judge::Trial& failure);

/// The known mistakes of a built-in that would give every one of `failures`.
std::vector<judge::Mistake> mistakes_behind(const judge::BuiltIn& problem, std::span<const judge::Trial> failures);

/// A warning if a wrong output has the right items in another order.
std::optional<Note> other_order(const judge::Trial& failure);

/// A function such as `solution` that the code defines, and never calls.
std::optional<Note> never_called(const run::Code& code, const run::Traits& language);

/// Sets a program from run::build_sanitized up for a run. Gives the limits that it then needs in place of `limits`.
run::Limits prepare_sanitized(run::Program& sanitized, run::Limits limits);

/// The fault that the sanitizers report in `errors`, with its line.
std::optional<Note> sanitizer_fault(const run::Program& sanitized, std::string_view errors);

/// The first fault that ASan, UBSan or the library's assertions meet on `inputs`, within a few seconds.
/// `sanitized` is from run::build_sanitized.
judge::SanitizerReport sanitize(run::Program sanitized, std::span<const std::string> inputs, run::Limits limits);

} // namespace puri::hints
