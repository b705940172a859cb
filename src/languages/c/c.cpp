// C and C++.

#include "build/fork_server.hpp"
#include "build/job.hpp"
#include "code/dialect.hpp"
#include "functions/caller.hpp"
#include "languages/c/assembly.hpp"
#include "languages/c/precompiled.hpp"
#include "languages/coverage.hpp"
#include "languages/error_text.hpp"
#include "process/memory_file.hpp"
#include "text/environment.hpp"
#include "text/words.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

namespace puri::run {
namespace {

/// Where the compiler lists every header that it has read.
constexpr std::string_view rule_name = "headers.d";

constexpr std::string_view standard_name = "standard.txt";

/// The folders that are searched for headers before the system's.
std::vector<fs::path> include_folders(const Job& job) {
    std::vector<fs::path> folders = job.source.include_paths;
    const Words words = job.language.compile + job.flags();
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

bool is_gnu_cpp(const Job& job) {
    const std::string compiler = fs::path(job.language.compile[0]).filename();
    return contains(compiler, "g++") && !contains(compiler, "clang");
}

/// The compiler's command as far as it bears on a precompiled header.
Words command_under(const Job& job, const std::string& standard) {
    Words words = job.language.compile;
    if (!standard.empty()) words.push_back(standard);
    words = words + job.flags();
    for (const std::string& macro : job.source.macros) words.push_back("-D" + macro);
    // Most of testlib is never called, and the rest is seldom hot. So it is built in a third of the time.
    if (is_gnu_cpp(job) && contains(job.text, "testlib.h") && job.language.flags.empty())
        words = words + Words{"-fwhole-program", "-Og"};
    if (job.flavor == Flavor::normal) return words;
    // These copies must behave like the normal build, but from GCC 15 -O0 turns the library's assertions on.
    const Words unoptimised = words + Words{"-O0", "-D_GLIBCXX_NO_ASSERTIONS"};
    if (job.flavor == Flavor::rewritten) return unoptimised + Words{"-w"};
    if (job.flavor == Flavor::instrumented) return unoptimised + Words{"-g1", "-fsanitize-coverage=trace-pc,trace-cmp"};
    // At a random address, the sanitizers of older compilers crash now and then on newer kernels.
    return words + Words{"-O0",
                         "-g1",
                         "-fsanitize=address,undefined,float-cast-overflow",
                         "-fno-sanitize=alignment,nonnull-attribute,vla-bound,vptr",
                         "-fno-sanitize-recover=all",
                         "-D_GLIBCXX_ASSERTIONS",
                         "-no-pie"};
}

Words standards_for(const Job& job) {
    const auto names_one = [](const std::string& word) { return word.starts_with("-std="); };
    const bool chosen = std::ranges::any_of(job.language.compile + job.flags(), names_one);
    return chosen || job.language.standards.empty() ? Words{""} : job.language.standards;
}

Words path_flags(const Job& job, const fs::path& build) {
    Words flags{
        "-iquote", job.users_folder(), "-MD",
        "-MF",     build / rule_name,  "-fmacro-prefix-map=" + (job.file(build).parent_path() / "").native() + "="};
    for (const fs::path& folder : job.source.include_paths) flags.push_back("-I" + fs::absolute(folder).native());
    return flags;
}

/// The testlib.h that comes with the problem, if the source includes it and has none beside it.
std::optional<fs::path> shared_testlib(const Job& job) {
    const auto has_it = [](const fs::path& folder) { return access((folder / "testlib.h").c_str(), R_OK) == 0; };
    const auto folder = std::ranges::find_if(job.source.include_paths, has_it);
    if (folder == job.source.include_paths.end() || !contains(job.text, "testlib.h") || has_it(job.users_folder()))
        return std::nullopt;
    return fs::absolute(*folder) / "testlib.h";
}

/// The one that takes most of this build's time, if GCC could have it precompiled.
std::optional<Header> heavy_header(const Job& job, const Words& command) {
    if (!is_gnu_cpp(job)) return std::nullopt;
    const auto testlib = shared_testlib(job);
    if (testlib && job.text.find("testlib.h") < job.text.find("bits/stdc++.h"))
        return Header{"testlib.h", command, read_bytes(*testlib), job.sandbox};
    for (const char* name : {"bits/stdc++.h", "iostream"}) {
        // One of the user's own may change at any time.
        const auto has_own = [&](const fs::path& folder) { return access((folder / name).c_str(), F_OK) == 0; };
        if (std::ranges::any_of(include_folders(job), has_own)) break;
        if (contains(job.text, name) || std::ranges::count(job.preamble, name) > 0) return Header{name, command};
    }
    return std::nullopt;
}

Result link_with_server(const Job& job, Command command, const fs::path& folder) {
    if (!job.language.warm) return run_tool(command);
    const BuildFolder server = fork_server(command.words[0]);
    command.allow_reading(*server);
    Words linking{"-static", *server / "fork_server.o", "-Wl,--wrap=main"};
    // It takes less than half the time. That of another toolchain may not know this compiler's flags.
    if (find_tool(fs::path(command.words[0]).replace_filename("ld.gold"))) linking.emplace_back("-fuse-ld=gold");
    return link_fork_server(command, linking, folder);
}

Result compile_and_instrument(const Job& job, const Command& command, const fs::path& folder) {
    Result result = run_tool(command + Words{"-S"});
    if (!result.ok()) return result;
    const auto [assembly, observer, blocks] = instrumented(read_bytes(folder / "main"), job.copy_name);
    write_new_file(folder / "main.s", assembly);
    write_new_file(folder / "observer.c", observer);
    write_new_file(folder / blocks_file, blocks);
    const Words words{command.words[0],     "-O1", "-w",   "-pthread", "{build}/main.s", "-x", "c",
                      "{build}/observer.c", "-x",  "none", "-o",       "{build}/main",   "-lm"};
    result = link_with_server(job, job.command(words + job.flags(), folder), folder);
    fs::remove(folder / "main.s");
    return result;
}

/// Hundreds of edits may each fail at length, and the line of every one is wanted.
Result run_for_error_lines(const Command& command) {
    const MemoryFile nothing(MemoryFile::Access::read);
    const MemoryFile log(MemoryFile::Access::write);
    Result result = run_tool(command, std::array{nothing.theirs(), log.theirs(), log.theirs()});
    const std::string all = log.head(256 * megabyte);
    for (const std::string_view line : split_lines(all))
        if (contains(line, " error: ") || contains(line, "required from")) result.errors.append(line).push_back('\n');
    return result;
}

Result compile_rewritten(const Job& job, const Command& command, const fs::path& folder) {
    Result result = run_for_error_lines(command + Words{"-c"});
    if (!result.ok()) return result;
    fs::rename(folder / "main", folder / "main.o");
    const BuildFolder library =
        installed({{"languages/c/rewritten.c", "rewritten.c"}}, {command.words[0], "-O1", "-fPIE", "-x", "c", "-c",
                                                                 "{build}/rewritten.c", "-o", "{build}/rewritten.o"});
    const Words words{command.words[0], "-pthread", "{build}/main.o", *library / "rewritten.o", "-o",
                      "{build}/main",   "-lm"};
    Command linking = job.command(words + job.flags(), folder);
    linking.allow_reading(*library);
    return link_with_server(job, linking, folder);
}

Result compile_and_link(const Job& job, const Command& command, const fs::path& folder) {
    switch (job.flavor) {
    case Flavor::sanitized: return run_tool(command);
    case Flavor::instrumented: return compile_and_instrument(job, command, folder);
    case Flavor::rewritten: return compile_rewritten(job, command, folder);
    default: return link_with_server(job, command, folder);
    }
}

/// From version 16, GCC's bits/stdc++.h no longer declares `assert`, as the judges' did.
bool lacks_assert(const Job& job, const Result& result) {
    return !result.ok() && contains(job.text, "bits/stdc++.h") && contains(result.errors, "#include <cassert>");
}

/// From version 14, GCC refuses what the judges' compilers only warned of.
bool is_old_c(const Result& result) {
    return std::ranges::any_of(split_lines(result.errors), [](std::string_view line) {
        const std::string_view flag = from(line, line.rfind("[-W"));
        return contains(line, " error: ") &&
               (flag.starts_with("[-Wimplicit-") || flag == "[-Wint-conversion]" || flag == "[-Wreturn-mismatch]" ||
                flag == "[-Wincompatible-pointer-types]" || flag == "[-Wdeclaration-missing-parameter-type]");
    });
}

Result compile_under(const Job& job, const std::string& standard, const fs::path& folder) {
    const Words words = command_under(job, standard);
    Command command = job.command(words, folder);
    const std::optional<Header> header = heavy_header(job, words);
    const BuildFolder precompiled = header ? find_precompiled(*header) : nullptr;
    if (precompiled) {
        command.words.push_back("-I" + precompiled->native());
        command.allow_reading(*precompiled);
    }
    command = command + path_flags(job, folder) + job.preamble;
    Result result = compile_and_link(job, command, folder);
    if (is_old_c(result)) result = compile_and_link(job, command + Words{"-fpermissive"}, folder);
    if (lacks_assert(job, result)) {
        const Words declaring{"-include", "cassert", contains(job.text, "#define NDEBUG") ? "-DNDEBUG=" : "-UNDEBUG"};
        result = compile_and_link(job, command + declaring, folder);
    }
    // The program under test is built again and again, and each problem of an archive needs the same headers.
    if (result.ok() && header && !precompiled && (job.source.snapshot || job.source.one_of_many))
        precompile_later(*header);
    return result;
}

std::size_t count_errors(const Result& result) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = result.errors.find(" error: ", at + 1)) != std::string::npos;) ++count;
    return count;
}

/// Calls that only Visual Studio has, unless the program has a macro or a function of that name.
void add_windows_calls(const Code& code, Notes& notes) {
    const Replacements foreign{
        {"scanf_s", "scanf"},       {"sscanf_s", "sscanf"},     {"gets_s", "fgets"},         {"printf_s", "printf"},
        {"sprintf_s", "snprintf"},  {"strcpy_s", "strcpy"},     {"strncpy_s", "strncpy"},    {"strcat_s", "strcat"},
        {"strtok_s", "strtok"},     {"fopen_s", "fopen"},       {"freopen_s", "freopen"},    {"__int64", "long long"},
        {"itoa", "snprintf"},       {"_itoa", "snprintf"},      {"_itoa_s", "snprintf"},     {"ltoa", "snprintf"},
        {"_atoi64", "atoll"},       {"strrev", "std::reverse"}, {"_strrev", "std::reverse"}, {"strupr", "toupper"},
        {"_strupr", "toupper"},     {"strlwr", "tolower"},      {"_strlwr", "tolower"},      {"stricmp", "strcasecmp"},
        {"_stricmp", "strcasecmp"}, {"getch", "getchar"},       {"_getch", "getchar"},       {"__max", "std::max"},
        {"__min", "std::min"}};
    for (const auto& [theirs, ours] : foreign)
        if (const auto line = code.line_of(
                theirs, {"define " + theirs, "void " + theirs, "int " + theirs, "* " + theirs, "string " + theirs}))
            add(notes, Note("not-portable", theirs, ours).at(line));
}

/// A missing header ends the compiler at once.
std::optional<Note> missing_header(const Code& code, std::string_view log, std::string_view file) {
    for (const std::string_view header : {"conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h"})
        if (const auto at = code.text().find(header); at != nowhere && contains(log, header))
            return Note("windows-header", header).at(code.line_at(at));
    return missing_library(log, file, {": No such file or directory", "' file not found"});
}

/// The first line that holds `phrase`, unless an #if before it may have left it out.
std::optional<std::size_t> compiled_line_with(std::string_view phrase, const Code& code) {
    const auto at = code.find(phrase);
    if (!at || code.bare().rfind("#if", *at) + 1 > code.bare().rfind("#endif", *at) + 1) return std::nullopt;
    return code.line_at(*at);
}

std::optional<Note> file_use(const Code& code) {
    if (code.find("if (fopen(") || code.find("if (FILE") || code.find("getenv(")) return std::nullopt; // Only at home.
    for (const char* call : {"freopen(\"", "fopen(\"", "ifstream", "ofstream"})
        if (const auto line = compiled_line_with(call, code); line && !contains(code.text(), "/dev/std"))
            return Note("uses-files").at(line);
    return std::nullopt;
}

/// Out of step, each library reads ahead, and holds output back, in a buffer of its own.
std::optional<Note> mixed_streams(const Code& code) {
    if (!code.find("sync_with_stdio(false") && !code.find("sync_with_stdio(0")) return std::nullopt;
    const bool reads = code.find("cin >>") || code.find("getline(cin") || code.find("getline(std::cin");
    const bool writes = code.find("cout <<").has_value();
    for (const std::string call : {"scanf", "getchar", "fgets", "printf", "puts", "putchar"}) {
        const bool is_reader = call == "scanf" || contains(call, "get");
        if (const auto line = compiled_line_with(call + "(", code); line && (is_reader ? reads : writes))
            return Note("mixed-streams", call, is_reader ? "cin" : "cout").at(line);
    }
    return std::nullopt;
}

class C final : public Family {
public:
    C(std::string_view name, int preference)
        : Family({.name = name,
                  .tools = "gcc g++",
                  .preference = preference,
                  .has_sanitizers = true,
                  .has_coverage = true}) {}

    Words surroundings(const Job& job) const override {
        const auto folders = include_folders(job);
        return Words(folders.begin(), folders.end()) + job.source.macros;
    }

    /// Each header that the compiler has read, and each place where a new one would hide it.
    Dependencies dependencies(const Job& job, const fs::path& folder) const override {
        if (!fs::exists(folder / rule_name)) return std::nullopt;
        std::vector<fs::path> headers = prerequisites_in(read_bytes(folder / rule_name));
        if (std::erase(headers, job.file(folder)) == 0) return std::nullopt;
        if (const auto testlib = shared_testlib(job)) headers.push_back(*testlib); // A precompiled one is not listed.
        std::vector<fs::path> folders = include_folders(job);
        folders.push_back(job.users_folder());
        std::set<fs::path> files(headers.begin(), headers.end());
        for (const fs::path& header : headers)
            for (const fs::path& earlier : folders)
                files.insert(
                    {earlier / header.filename(), earlier / header.parent_path().filename() / header.filename()});
        return std::vector(files.begin(), files.end());
    }

    /// Tries each of the language's standards until one fits.
    Result compile(const Job& job, const fs::path& folder) const override {
        if (job.language.compile.empty()) return {};
        std::optional<Result> nearest; // The standard with the fewest errors is most likely the one that was meant.
        for (const std::string& standard : standards_for(job)) {
            Result result = compile_under(job, standard, folder);
            if (result.ok()) write_new_file(folder / standard_name, standard);
            if (result.ok() || result.ending != Ending::exited || is_link_failure(result)) return result;
            const bool read_source = contains(result.errors, job.file(folder).native());
            if (!nearest || (read_source && count_errors(result) < count_errors(*nearest))) nearest = std::move(result);
        }
        return *nearest;
    }

    void finish(const Job& /*job*/, Program& program) const override {
        start_by_fork_server(program);
        const fs::path standard = *program.folders.front() / standard_name;
        if (fs::exists(standard)) program.standard = read_bytes(standard);
    }

    const Dialect* dialect() const override { return traits.name == "c" ? &c_dialect() : &cpp_dialect(); }
    const functions::Caller* caller() const override { return traits.name == "c" ? nullptr : &functions::cpp_caller(); }

    Notes build_mistakes(const Code& code, std::string_view log, std::string_view file) const override {
        Notes notes;
        if (const auto at = code.find("void main(")) add(notes, Note("void-main").at(code.line_at(*at)));
        if (const auto at = code.find("gets(")) add(notes, Note("gets").at(code.line_at(*at)));
        add_windows_calls(code, notes);
        add(notes, missing_header(code, log, file));
        const auto lines = split_lines(code.bare());
        const auto empty = std::ranges::find(lines, std::vector<std::string_view>{"#include"}, split_words);
        if (empty != lines.end()) add(notes, Note("empty-include").at(empty - lines.begin() + 1));
        add(notes, meaning_of(log, {{"undefined reference to `main'", Note("no-main")},
                                    {"relocation truncated", Note("huge-globals")},
                                    {"error: reference to ‘", Note("name-clash")}}));
        return notes;
    }

    std::optional<Note> uncaught(std::string_view errors, std::string_view file) const override {
        if (const auto at = errors.find(": Assertion '"); at != nowhere) // As the standard library words its own.
            return meaning_of(line_around(errors, at), {{"empty()", Note("empty-container")},
                                                        {"operator[]", Note("index-out-of-range")},
                                                        {"", Note("bad-argument")}});
        if (const auto condition = between(errors, "Assertion `", "' failed"); !condition.empty())
            return explained(condition, {{"", Note("assertion-failed")}}).at(last_line_in(errors, file));
        const std::string_view type = between(errors, "terminate called after throwing an instance of '", "'");
        const std::string_view what = between(errors, "what():  ");
        if (type.empty()) return std::nullopt;
        return explained(what.empty() || what == type ? std::string(type) : fmt::format("{}: {}", type, what),
                         {{"bad_alloc", Note("bad-size")},
                          {"bad_array_new_length", Note("bad-size")},
                          {"length_error", Note("bad-size")},
                          {": sto", Note("input-format")},
                          {"out_of_range", Note("index-out-of-range")}});
    }

    Notes run_mistakes(const Code& code, const Result& result) const override {
        Notes notes;
        const bool bad_status = result.ending == Ending::exited && !result.ok();
        if (const auto line = compiled_line_with("void main(", code); line && bad_status)
            add(notes, Note("void-main").at(line));
        add(notes, file_use(code));
        add(notes, mixed_streams(code));
        const auto line = code.line_of("fgets(", {"strcspn", "strtok", "sscanf", "atoi", "atoll", "strtol", "strlen"});
        if (line && !contains(code.text(), "'\\n'"))
            add(notes, Note("kept-newline", R"(s[strcspn(s, "\n")] = 0)").at(line));
        return notes;
    }
};

} // namespace

const Family& c_family() {
    static const C c("c", 1);
    return c;
}

const Family& cpp_family() {
    static const C cpp("cpp", 0);
    return cpp;
}

} // namespace puri::run
