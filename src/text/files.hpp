#pragma once

#include "text/error.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace puri {

namespace fs = std::filesystem;

/// The most that puri holds of one file or one generated input.
constexpr std::size_t most_file_bytes = std::size_t{512} << 20;

/// A whole file; "-" is standard input. Throws an Error past `limit` bytes or if it cannot be read.
std::string read_bytes(const fs::path& path, std::size_t limit = most_file_bytes);

/// The same, decoded to UTF-8 without a byte-order mark.
std::string read_text(const fs::path& path, std::size_t limit = most_file_bytes);

/// Throws an Error with the place and the cure if `text`, which was read from `file`, is not UTF-8.
void expect_utf8(const fs::path& file, std::string_view text);

/// That Error, for the byte at `offset`.
Error not_utf8(const fs::path& file, std::string_view text, std::size_t offset);

/// Writes a file that must not exist yet. On failure it throws an Error and leaves no partial file.
void write_new_file(const fs::path& path, std::string_view content);

/// Makes a folder and those above it, or throws an Error.
void make_folders(const fs::path& path);

/// "cannot read PATH: why" and "cannot write PATH: why", for an errno value.
Error cannot_read(const fs::path& path, int error_number);
Error cannot_write(const fs::path& path, int error_number);

} // namespace puri
