#include "problem/listing.hpp"

#include "languages/family.hpp"
#include "problem/archive.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstring>

namespace puri::problem {
namespace {

int preference_of(const run::Source& source) {
    const run::Language* language = run::find_language(source);
    return language != nullptr ? language->family->traits.preference : std::numeric_limits<int>::max();
}

} // namespace

std::vector<fs::path> entries_in(const fs::path& folder) {
    std::vector<fs::path> entries;
    if (!has_folder(folder)) return entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; entry != end; entry.increment(failure))
        if (!entry->path().filename().native().starts_with('.')) entries.push_back(entry->path());
    if (failure) throw cannot_read(folder, failure.value());
    std::ranges::sort(entries,
                      [](const fs::path& a, const fs::path& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
    return entries;
}

bool has_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool has_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_source(const fs::path& file) {
    return run::is_source_name(file) && has_file(file);
}

run::Source source_at(const fs::path& file) {
    run::Source source{.file = file, .confined = is_in_archive(file)};
    std::error_code ignored;
    for (fs::path above = fs::weakly_canonical(fs::absolute(file), ignored); above.has_relative_path();) {
        above = above.parent_path();
        if (const fs::path testlib = above / "third_party/testlib"; has_file(testlib / "testlib.h")) {
            source.include_paths = {testlib};
            break;
        }
    }
    return source;
}

std::vector<run::Source> programs_named(std::string_view stem, const std::vector<fs::path>& entries) {
    std::vector<run::Source> programs;
    for (const fs::path& entry : entries) {
        std::string name = lower_case(entry.stem().native());
        if (stem == "ref" && name.size() == stem.size() + 1 && is_digit(name.back())) name.pop_back();
        if (name == stem && is_source(entry)) programs.push_back(source_at(entry));
    }
    sort_by_dependability(programs);
    return programs;
}

void sort_by_dependability(std::vector<run::Source>& sources) {
    std::ranges::sort(sources, {},
                      [](const run::Source& source) { return std::pair(preference_of(source), source.file); });
}

} // namespace puri::problem
