#include "cli/saved_tests.hpp"

#include "catalog/listing.hpp"
#include "judge/test_data.hpp"
#include "text/words.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace puri::cli {
namespace {

constexpr std::array extensions{".in", ".out", ".ans"};

} // namespace

TestFolder::TestFolder(fs::path folder) : folder_(std::move(folder)) {
    for (const fs::path& file : catalog::entries_in(folder_)) {
        const std::string extension = lower_case(file.extension().native());
        const std::string stem = file.stem();
        std::uint32_t number = 0;
        if (std::ranges::count(extensions, extension) > 0 &&
            std::from_chars(stem.data(), stem.data() + stem.size(), number).ptr == stem.data() + stem.size())
            last_number_ = std::max<std::uint64_t>(last_number_, number);
        if (extension == ".in" && catalog::has_file(file) && access(file.c_str(), R_OK) == 0 &&
            fs::file_size(file) <= most_file_bytes)
            by_hash_.emplace(std::hash<std::string>{}(judge::load(file)), file);
    }
}

std::optional<fs::path> TestFolder::find(const std::string& input) const {
    const auto known = by_hash_.find(std::hash<std::string>{}(input));
    return known == by_hash_.end() ? std::nullopt : std::optional(known->second);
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

} // namespace puri::cli
