#pragma once

#include "run/limits.hpp"
#include "run/source.hpp"

#include <string>
#include <vector>

namespace puri::run {

using Words = std::vector<std::string>;

/// The built-in language that one is, or is `like`. It decides how code is read, prepared and kept warm.
enum class Family { c, cpp, python, java, javascript, rust, go, other };

/// What a slower language gets on top of a problem's limits.
struct Allowance {
    double time_factor = 1;
    double extra_seconds = 0;
    double memory_factor = 1;
    double least_megabytes = 0; ///< Room for the runtime itself, where a problem's limit is tiny.
};

/// One row of the language table. docs/languages.md explains each field and the {placeholders} in commands.
struct Language {
    std::string name;
    Family family = Family::other;
    Words extensions;
    Words compile;
    Words flags;
    Words standards;
    Words run;
    Words environment;
    std::string out_of_memory;
    Allowance allowance;
    bool warm = true;

    bool is_c_or_cpp() const { return family == Family::c || family == Family::cpp; }
};

/// The built-in table as `settings` changes it. Its own rows come first. Throws an Error that names a bad setting.
std::vector<Language> read_languages(const fs::path& settings);

/// The table under the user's settings file, which is read once.
const std::vector<Language>& languages();

/// The language of `source`, or null if the table has none for it.
const Language* find_language(const Source& source);

/// The same, but throws an Error that lists what is known.
const Language& language_of(const Source& source);

} // namespace puri::run
