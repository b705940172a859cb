#pragma once

#include "run/language.hpp"

#include <optional>
#include <string_view>

namespace puri::run {

/// The largest source file that puri builds.
constexpr std::size_t most_source_bytes = 16 << 20;

/// `text` with spaces in place of its comments and of what stands between quotes. Offsets and lines stay as they are.
std::string bare_code(std::string_view text, Family family);

/// The words and signs of bare code, as parts of it. Bytes past ASCII count as letters.
std::vector<std::string_view> tokens_of(std::string_view code);

/// What Java's tools must be told, since a file may have any name.
struct JavaNames {
    std::string file;       ///< That of the public class, such as Main.java.
    std::string main_class; ///< With its package. Empty if no class has a main method.
};

JavaNames java_names(std::string_view text);

/// The names and contents of the user's own files that a C, C++ or Rust source brings in, directly or not.
/// Nothing if that cannot be told without a compiler.
std::optional<Words> included_files(const Source& source, const Language& language, std::string_view text);

} // namespace puri::run
