#include "problem/saved_tests.hpp"

#include "judge/test_data.hpp"
#include "problem/listing.hpp"
#include "problem/siblings.hpp"
#include "text/words.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace puri::problem {
namespace {

constexpr std::array extensions{".in", ".out", ".ans"};

} // namespace

TestFolder::TestFolder(fs::path folder) : folder_(std::move(folder)) {
    for (const fs::path& file : entries_in(folder_)) {
        const std::string extension = lower_case(file.extension().native());
        const std::string stem = file.stem();
        std::uint32_t number = 0;
        if (std::ranges::count(extensions, extension) > 0 &&
            std::from_chars(stem.data(), stem.data() + stem.size(), number).ptr == stem.data() + stem.size())
            last_number_ = std::max<std::uint64_t>(last_number_, number);
        if (extension == ".in" && has_file(file) && access(file.c_str(), R_OK) == 0 &&
            fs::file_size(file) <= most_file_bytes)
            by_hash_.emplace(std::hash<std::string>{}(judge::with_judge_line_ends(read_text(file))), file);
    }
}

std::vector<fs::path> TestFolder::files_with(const std::string& input) const {
    std::vector<fs::path> files;
    for (auto [at, end] = by_hash_.equal_range(std::hash<std::string>{}(input)); at != end; ++at)
        files.push_back(at->second);
    std::ranges::sort(files);
    return files;
}

bool TestFolder::is_taken(const std::string& name) const {
    return std::ranges::any_of(extensions,
                               [&](const char* extension) { return fs::exists(folder_ / (name + extension)); });
}

fs::path TestFolder::add(const std::string& name, const judge::Trial& test) {
    make_folders(folder_);
    fs::path file = folder_ / (name + ".in");
    write_new_file(file, test.input);
    if (test.expected) write_new_file(folder_ / (name + ".out"), *test.expected);
    by_hash_.emplace(std::hash<std::string>{}(test.input), file);
    return file;
}

fs::path save_counterexample(const fs::path& folder, const fs::path& source, const judge::Trial& trial) {
    TestFolder tests(folder);
    const Siblings siblings(source);
    for (const fs::path& known : tests.files_with(trial.input)) {
        if (siblings.owner_of(known) == Siblings::Owner::other_problem) continue;
        const auto beside = [&](const char* extension) { return fs::path(known).replace_extension(extension); };
        if (trial.expected && !fs::exists(beside(".out")) && !fs::exists(beside(".ans")))
            write_new_file(beside(".out"), *trial.expected);
        return known;
    }
    for (int number = 1;; ++number)
        if (const std::string name = fmt::format("{}-{}", source.stem().native(), number); !tests.is_taken(name))
            return tests.add(name, trial);
}

} // namespace puri::problem
