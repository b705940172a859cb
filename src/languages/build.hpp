#pragma once

#include "build/compile.hpp"
#include "languages/program.hpp"

namespace puri::run {

/// Compiles `source`, or checks a script's syntax, unless the cache holds the result. Thread-safe.
/// Throws an Error for an unreadable file, an unknown extension, a missing toolchain or a full disk; and Interrupted.
std::variant<Program, CompileError> build(const Source& source);

/// The same with ASan, UBSan and the library's assertions. Nothing for a language without them, or on any failure.
std::optional<Program> build_sanitized(const Source& source);

/// The same, printing its Coverage in place of its output. Nothing for a language without that, or on any failure.
std::optional<Program> build_instrumented(const Source& source);

/// The same for a text from Dialect::traced or Dialect::switched, with its library and without optimising.
std::variant<Program, CompileError> build_rewritten(const Source& source);

/// The same, logging its steps as steps/log.hpp describes. Needs a snapshot, and a language that `has_steps`.
std::variant<Program, CompileError> build_watched(const Source& source);

/// `source` with a text that puri has written in place of its own.
Source altered(Source source, std::string text);

/// The source of `program`, held to the standard under which that compiled. A copy that does not compile would else be
/// tried under each other standard, for seconds and in vain.
Source source_as_built(const Program& program);

/// What its language's parser prints for `source`. Needs a Dialect, and throws an Error if the parser fails.
std::string parse(const Source& source);

/// `source` with a snapshot of its file.
Source with_snapshot(Source source);

/// Whether the table has a language for `source`, and its tools are installed. The file is not opened.
bool can_build(const Source& source);

} // namespace puri::run
