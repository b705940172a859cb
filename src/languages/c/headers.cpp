// Where a build finds its headers, which it depends on, and which is worth precompiling.

#include "languages/c/c.hpp"
#include "text/environment.hpp"

#include <unistd.h>

#include <set>
#include <sstream>

namespace puri::run {
namespace {

/// Where the compiler lists every header that it has read.
constexpr std::string_view rule_name = "headers.d";

/// The folders that are searched for headers before the system's.
std::vector<fs::path> include_folders(const Job& job) {
    std::vector<fs::path> folders = job.source.include_paths;
    const Words words = job.tools.compile + job.flags();
    for (auto word = words.begin(); word != words.end(); ++word) {
        const bool apart = *word == "-I" || *word == "-iquote" || *word == "-isystem";
        if (apart && word + 1 != words.end()) folders.emplace_back(word[1]);
        if (!apart && word->starts_with("-I")) folders.emplace_back(word->substr(2));
    }
    for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
        std::istringstream list(variable_or_empty(variable));
        for (std::string folder; std::getline(list, folder, ':');) folders.emplace_back(folder);
    }
    return folders;
}

/// The testlib.h that comes with the problem, if the source includes it and has none beside it.
std::optional<fs::path> shared_testlib(const Job& job) {
    const auto has_it = [](const fs::path& folder) { return access((folder / "testlib.h").c_str(), R_OK) == 0; };
    const auto folder = std::ranges::find_if(job.source.include_paths, has_it);
    if (folder == job.source.include_paths.end() || !contains(job.text, "testlib.h") || has_it(job.users_folder()))
        return std::nullopt;
    return fs::absolute(*folder) / "testlib.h";
}

/// The name and the text of the header that takes longest to read. A standard one's text only includes it.
std::optional<std::pair<std::string, std::string>> heavy_header(const Job& job) {
    const auto testlib = shared_testlib(job);
    if (testlib && job.text.find("testlib.h") < job.text.find("bits/stdc++.h"))
        return std::pair("testlib.h", read_bytes(*testlib));
    const auto name = heavy_standard_header(job);
    return name ? std::optional(std::pair(*name, fmt::format("#include_next <{}>\n", *name))) : std::nullopt;
}

} // namespace

std::optional<std::string> heavy_standard_header(const Job& job) {
    for (const char* name : {"bits/stdc++.h", "iostream"}) {
        // The user's own header of that name may change at any time.
        const auto has_own = [&](const fs::path& folder) { return access((folder / name).c_str(), F_OK) == 0; };
        if (std::ranges::any_of(include_folders(job), has_own)) break;
        if (contains(job.text, name) || std::ranges::count(job.preamble, name) > 0) return name;
    }
    return std::nullopt;
}

Words header_flags(const Job& job, const fs::path& folder) {
    Words flags{
        "-iquote", job.users_folder(), "-MD",
        "-MF",     folder / rule_name, "-fmacro-prefix-map=" + (job.file(folder).parent_path() / "").native() + "="};
    for (const fs::path& path : job.source.include_paths) flags.push_back("-I" + fs::absolute(path).native());
    return flags;
}

/// GCC takes NAME.gch where that fits the build, and else the file NAME beside it.
std::optional<Support> precompiled_header(const Job& job, Words command) {
    const auto header = is_gnu_cpp(job) ? heavy_header(job) : std::nullopt;
    const auto output = std::ranges::find(command, "{build}/main");
    if (!header || output == command.end()) return std::nullopt;
    *output = "{build}/" + header->first + ".gch";
    const Command precompiling{.words = command + Words{"-c", "-I{build}"}, .sandbox = job.sandbox};
    return Support{{*header, {"all.hpp", fmt::format("#include <{}>\n", header->first)}},
                   filled(precompiling, {{"{source}", "{build}/all.hpp"}})};
}

Words CFamily::surroundings(const Job& job) const {
    const auto folders = include_folders(job);
    return Words(folders.begin(), folders.end()) + job.source.macros;
}

/// Each header that the compiler has read, and each place where a new one would hide it.
Dependencies CFamily::dependencies(const Job& job, const fs::path& folder) const {
    if (!fs::exists(folder / rule_name)) return std::nullopt;
    std::vector<fs::path> headers = prerequisites_in(read_bytes(folder / rule_name));
    if (std::erase(headers, job.file(folder)) == 0) return std::nullopt;
    if (const auto testlib = shared_testlib(job)) headers.push_back(*testlib); // A precompiled one is not listed.
    std::vector<fs::path> folders = include_folders(job);
    folders.push_back(job.users_folder());
    std::set<fs::path> files(headers.begin(), headers.end());
    for (const fs::path& header : headers)
        for (const fs::path& earlier : folders)
            files.insert({earlier / header.filename(), earlier / header.parent_path().filename() / header.filename()});
    return std::vector(files.begin(), files.end());
}

Message CFamily::library_advice(std::string_view log) const {
    for (const std::string_view line : split_lines(log)) {
        if (!contains(line, ": No such file") && !contains(line, "' file not found")) continue;
        if (contains(line, "testlib.h"))
            return say("put testlib.h beside it, or in third_party/testlib/ of a folder above it",
                       "testlib.h를 같은 폴더나 상위 폴더의 third_party/testlib/에 두세요");
        if (contains(line, "boost/"))
            return say("it needs Boost; on Debian or Ubuntu: sudo apt install libboost-dev",
                       "Boost가 필요합니다. Debian, Ubuntu에서는: sudo apt install libboost-dev");
    }
    return {};
}

} // namespace puri::run
