#pragma once

#include "languages/program.hpp"

#include <functional>
#include <optional>
#include <variant>

namespace puri::run {

/// What the compiler said against a source, which it names by the user's own path. Not yet made `visible`.
struct CompileError {
    std::string log;
    std::string text; ///< The source as it was compiled.
};

/// Compiles `source`, or checks a script's syntax, unless the cache holds the result. Thread-safe.
/// Throws an Error for an unreadable file, an unknown extension, a missing toolchain or a full disk; and Interrupted.
std::variant<Program, CompileError> build(const Source& source);

/// The same with ASan, UBSan and the library's assertions. Nothing for a language without them, or on any failure.
std::optional<Program> build_sanitized(const Source& source);

/// The same, printing its Coverage in place of its output. Nothing for a language without that, or on any failure.
std::optional<Program> build_instrumented(const Source& source);

/// The same for a text from Dialect::traced or Dialect::switched, with its library and without optimising.
std::variant<Program, CompileError> build_rewritten(const Source& source);

/// What its language's parser prints for `source`. Needs a Dialect, and throws an Error if the parser fails.
std::string parse(const Source& source);

/// The files that are being compiled now, in any thread.
std::vector<fs::path> builds_under_way();

/// `source` with a snapshot of its file.
Source with_snapshot(Source source);

/// Whether the table has a language for `source`, and its tools are installed. The file is not opened.
bool can_build(const Source& source);

/// For after the report, if anything was built: precompiles the heavy headers that were read, and trims the cache.
/// Calls `before_precompiling` first if there are seconds of work. Gives up quietly on any failure or interrupt.
void tidy_cache(const std::function<void()>& before_precompiling = {});

} // namespace puri::run
