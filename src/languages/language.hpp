#pragma once

#include "build/job.hpp"

namespace puri::run {

class Family;

/// For Source::language: `file` is the `build` or `run` script of a folder, as Kattis packages have them.
constexpr std::string_view scripts_language_name = "build and run scripts";

/// One row of the language table.
struct Language : Toolchain {
    const Family* family = nullptr; ///< That of the built-in language which it is, or is `like`.
    Allowance allowance;
};

/// The built-in table with the changes in `settings`, whose rows come first. Throws an Error that names a bad setting.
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
