#pragma once

#include "run/program.hpp"

#include <functional>
#include <variant>

namespace puri::run {

/// `sanitized` adds ASan, UBSan and the library's assertions to C and C++, and nothing to other languages.
enum class Flavor { normal, sanitized };

/// What the compiler said against a source, which it names by the user's own path. Not yet made `visible`.
struct CompileError {
    std::string log;
};

/// Compiles `source`, or checks a script's syntax, unless the cache holds the result. Thread-safe.
/// Throws an Error for an unreadable file, an unknown extension, a missing toolchain or a full disk; and Interrupted.
std::variant<Program, CompileError> build(const Source& source, Flavor flavor = Flavor::normal);

/// Whether the table has a language for `source`, and its tools are installed. The file is not opened.
bool can_build(const Source& source);

/// For after the report: precompiles the heavy headers that builds had to read, and trims the cache to its bound.
/// Calls `before_precompiling` first if there are seconds of work. Gives up quietly on any failure or interrupt.
void tidy_cache(const std::function<void()>& before_precompiling = {});

} // namespace puri::run
