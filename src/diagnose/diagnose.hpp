#pragma once

#include "judge/built_in.hpp"
#include "judge/trial.hpp"
#include "run/build/build.hpp"

namespace puri::diagnose {

// From a source and a failure to notes. Nothing here can change a verdict.

/// Every known cause of a failed build that the source shows, such as characters pasted from a web page.
Notes compile_error(const run::Source& source, const run::CompileError& error);

/// Why a run ended as it did, with the line where a trace gives it, and what in the source may have upset it.
Notes ending(const run::Program& program, const run::Result& result);

/// What the difference between a wrong output and the expected one looks like.
Notes wrong_answer(const run::Program& program, const judge::Trial& failure);

/// The one known mistake of a built-in that explains `counterexample` and all of `other_failures`.
std::optional<Note> known_mistake(const judge::BuiltIn& problem, const judge::Trial& counterexample,
                                  const std::function<std::vector<judge::Trial>()>& other_failures);

struct SanitizerReport {
    std::size_t input; ///< Its index.
    Note cause;
};

/// The first fault that ASan, UBSan or the library's assertions meet on `inputs`, within a few seconds.
/// `sanitized` is a build of that flavor.
std::optional<SanitizerReport> sanitize(run::Program sanitized, std::span<const std::string> inputs,
                                        run::Limits limits);

} // namespace puri::diagnose
