#include "build/dependencies.hpp"

#include "text/words.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <sstream>
#include <utility>

// Each entry holds a record of its dependencies and their stamps. If it is out of date, the key grows by the present
// stamps and leads to another entry. So no entry is ever replaced, and one that is in use stays as it is.

namespace puri::run {
namespace {

constexpr std::string_view record_name = "dependencies";

/// When a file or its name last changed, which no editor can set back. 0 if there is none.
std::int64_t changed_at(const fs::path& file) {
    struct stat status{};
    return stat(file.c_str(), &status) == 0 ? status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec : 0;
}

std::string record_of(const std::vector<fs::path>& files) {
    std::string record;
    for (const fs::path& file : files) record += fmt::format("{} {}{}", changed_at(file), file.native(), '\0');
    return record;
}

std::vector<fs::path> recorded_files(const std::string& record) {
    std::vector<fs::path> files;
    std::istringstream rows(record);
    for (std::string row; std::getline(rows, row, '\0');) files.emplace_back(row.substr(row.find(' ') + 1));
    return files;
}

} // namespace

BuildFolder find_current_or_make(Key key, const std::function<Dependencies(const fs::path&)>& make) {
    for (bool made = false;;) {
        BuildFolder entry = Cache().find_or_make(key, [&](const fs::path& folder) {
            const std::chrono::nanoseconds start = std::chrono::system_clock::now().time_since_epoch();
            const Dependencies files = make(folder);
            made = true;
            // If a file was saved during the build, it is unknown which version was compiled.
            const auto is_newer = [&](const fs::path& file) { return changed_at(file) >= start.count(); };
            if (!files || std::ranges::any_of(*files, is_newer)) return false;
            write_new_file(folder / record_name, record_of(*files));
            return true;
        });
        if (std::error_code absent; made && !fs::exists(*entry / record_name, absent)) return entry;
        const std::string record = read_bytes(*entry / record_name);
        std::string present = record_of(recorded_files(record));
        if (present == record) return entry;
        key.push_back(digest(present));
    }
}

std::vector<fs::path> dependencies_of(const BuildFolder& entry) {
    if (std::error_code absent; !entry || !fs::exists(*entry / record_name, absent)) return {};
    std::vector<fs::path> files = recorded_files(read_bytes(*entry / record_name));
    std::erase_if(files, [](const fs::path& file) { return changed_at(file) == 0; });
    return files;
}

std::vector<fs::path> prerequisites_in(std::string_view rule) {
    std::vector<fs::path> files;
    std::string name;
    for (std::size_t at = rule.find(": ") + 1; at <= rule.size(); ++at) {
        const std::string_view pair = rule.substr(at, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$")
            name += rule[++at];
        else if (!pair.empty() && !is_space(pair[0]) && pair != "\\\n")
            name += pair[0];
        else if (!name.empty())
            files.emplace_back(std::exchange(name, {}));
    }
    return files;
}

} // namespace puri::run
