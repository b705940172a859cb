#include "catalog/listing.hpp"

#include "run/languages/family.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <map>

namespace puri::catalog {
namespace {

int preference_of(const run::Source& source) {
    const run::Language* language = run::find_language(source);
    return language != nullptr ? language->family->traits.preference : std::numeric_limits<int>::max();
}

/// a.out beside a.in is more often a compiler's work than an answer.
bool is_compiled_program(const fs::path& file) {
    std::string start(4, ' ');
    return file.filename() == "a.out" && std::ifstream(file).read(start.data(), 4) && start == "\177ELF";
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
    std::error_code ignored;
    for (fs::path above = fs::weakly_canonical(fs::absolute(file), ignored); above.has_relative_path();) {
        above = above.parent_path();
        if (const fs::path testlib = above / "third_party/testlib"; has_file(testlib / "testlib.h"))
            return {.file = file, .include_paths = {testlib}};
    }
    return {.file = file};
}

void sort_by_dependability(std::vector<run::Source>& sources) {
    std::ranges::sort(sources, {},
                      [](const run::Source& source) { return std::pair(preference_of(source), source.file); });
}

std::vector<judge::Test> tests_among(const std::vector<fs::path>& entries, const fs::path& root) {
    std::map<fs::path, fs::path> by_usual_name; // 1.OUT is found as 1.out.
    for (const fs::path& entry : entries)
        by_usual_name.emplace(fs::path(entry).replace_extension(lower_case(entry.extension().native())), entry);

    std::vector<judge::Test> tests;
    for (const fs::path& input : entries) {
        if (lower_case(input.extension().native()) != ".in" || !has_file(input)) continue;
        judge::Test test{.name = input.lexically_relative(root), .input = judge::Content(input)};
        test.sample = contains(lower_case(test.name), "sample");
        for (const char* extension : {".out", ".ans"}) {
            const auto answer = by_usual_name.find(fs::path(input).replace_extension(extension));
            if (answer != by_usual_name.end() && !is_compiled_program(answer->second)) test.answer = answer->second;
        }
        tests.push_back(std::move(test));
    }
    return tests;
}

} // namespace puri::catalog
