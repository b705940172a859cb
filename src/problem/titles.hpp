#pragma once

#include "problem/archive.hpp"

#include <string>
#include <vector>

// The list of the archive's problems. It is written at each update, so that a search need not open every folder.

namespace puri::problem {

struct Titled {
    std::string name;
    std::string title; ///< With control characters escaped.
};

/// Writes the list for a fresh clone, and says how many problems it has.
std::size_t write_titles(Archive archive, const fs::path& clone);

/// The archives' problems, in the order of their numbers. None without an archive.
std::vector<Titled> read_titles();

/// The problem's title. Empty if there is no problem with this name.
std::string title_of(const std::string& name, const std::vector<Titled>& titles);

/// Whether each word is the problem's name or number, or the start of its path such as koi:2023, or is in its title.
bool matches(const Titled& problem, const std::vector<std::string>& words);

/// `text` in lower case, and in NFC, since macOS stores Korean syllables decomposed.
std::string folded(std::string_view text);

/// Only the letters and digits of `text`, folded. People space a Korean title as they please, and a file's name cannot
/// hold every sign.
std::string letters_of(std::string_view text);

} // namespace puri::problem
