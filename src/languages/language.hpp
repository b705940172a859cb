#pragma once

#include "build/source.hpp"
#include "process/limits.hpp"

#include <string>
#include <vector>

namespace puri::run {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

class Family;

/// One row of the language table. docs/languages.md explains each field and the {placeholders} in commands.
struct Language {
    std::string name;
    const Family* family = nullptr; ///< Of the built-in language that it is, or is `like`.
    Words extensions;
    Words compile;
    Words flags;
    Words standards;
    Words run;
    Words environment;
    std::string out_of_memory;
    Allowance allowance;
    bool warm = true;
};

/// The built-in table as `settings` changes it. Its own rows come first. Throws an Error that names a bad setting.
std::vector<Language> read_languages(const fs::path& settings);

/// The table under the user's settings file, which is read once.
const std::vector<Language>& languages();

/// The language of `source`, or null if the table has none for it.
const Language* find_language(const Source& source);

/// The row of this name, in any case. Throws an Error that lists the names.
const Language& language_named(std::string_view name);

/// Whether the extension is in the table, or is that of a well-known language which the table lacks.
bool is_source_name(const fs::path& file);

/// The same as find_language, but throws an Error that lists what is known.
const Language& language_of(const Source& source);

} // namespace puri::run
