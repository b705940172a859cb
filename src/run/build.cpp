#include "run/code.hpp"
#include "run/interrupt.hpp"
#include "run/job.hpp"
#include "run/scratch.hpp"
#include "text/asset.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

namespace puri::run {
namespace {

/// Whether `command` starts with a program that must be installed, and not with one that the build makes.
bool needs_tool(const Words& command) {
    return !command.empty() && !contains(command[0], "{");
}

Message how_to_install(const std::string& tool) {
    const Blanks packages{{"gcc", "gcc"},     {"g++", "g++"},           {"python3", "python3"},
                          {"pypy3", "pypy3"}, {"javac", "default-jdk"}, {"java", "default-jdk"},
                          {"node", "nodejs"}, {"rustc", "rustc"},       {"go", "golang-go"}};
    for (const auto& [name, package] : packages)
        if (name == tool)
            return say("on Debian or Ubuntu: sudo apt install {}", "Debian, Ubuntu에서는: sudo apt install {}",
                       package);
    return say("install it, or correct its name in puri's settings.yaml",
               "설치하거나 puri의 settings.yaml에서 이름을 고치세요");
}

void locate_tool(Words& command, const Job& job) {
    if (!needs_tool(command)) return;
    const auto tool = find_tool(command[0]);
    if (!tool)
        throw Error(say("{} needs {}, which is not installed or not on PATH",
                        "{}에 필요한 {} 명령이 설치되어 있지 않거나 PATH에 없습니다", visible(job.source.file.native()),
                        visible(command[0])),
                    how_to_install(command[0]));
    command[0] = job.language.family == Family::python ? real_python(*tool) : *tool;
}

/// Most tools refuse bytes that are not UTF-8 even in a comment, where an older Korean editor leaves them.
bool needs_utf8(Family family, std::string_view text) {
    const std::string_view two_lines = text.substr(0, text.find('\n', text.find('\n') + 1));
    if (family == Family::python) return !contains(two_lines, "coding:") && !contains(two_lines, "coding=");
    return family == Family::java || family == Family::rust || family == Family::go;
}

void take_text(Job& job, const std::string& bytes) {
    const Family family = job.language.family;
    job.text = decode(bytes);
    if (needs_utf8(family, job.text)) {
        const auto characters = icu::UnicodeString::fromUTF8(std::exchange(job.text, {}));
        characters.toUTF8String(job.text);
    }
    // A compiler may go by the extension, so it gets one that is spelled as in the table.
    const Words& extensions = job.language.extensions;
    const bool well_named = std::ranges::count(extensions, job.source.file.extension().native()) > 0;
    const bool as_saved = bytes == job.text || (family != Family::other && bytes == "\xef\xbb\xbf" + job.text);
    if (family == Family::java) {
        JavaNames names = java_names(job.text);
        job.copy_name = std::move(names.file);
        job.main_class = std::move(names.main_class);
    } else if (family == Family::go) {
        job.copy_name = "main.go"; // Go passes over files with names such as a_test.go.
    } else if (!well_named || !as_saved) {
        job.copy_name =
            job.source.file.stem().native() + (well_named ? job.source.file.extension().native() : extensions[0]);
    }
}

Job job_for(const Source& source, const std::string& bytes, Flavor flavor) {
    Job job{source, language_of(source)};
    if (job.language.is_c_or_cpp()) job.flavor = flavor;
    locate_tool(job.language.compile, job);
    locate_tool(job.language.run, job);
    take_text(job, bytes);
    return job;
}

Key key_for(const Job& job, const Words& included) {
    const Language& language = job.language;
    Key key{language.name,
            job.source.file.filename(),
            job.text,
            job.copy_name,
            job.flavor == Flavor::normal ? "normal" : "sanitized",
            language.warm ? "warm" : "plain"};
    for (const Words& words : {language.compile, job.flags(), language.standards, included}) {
        key.push_back(std::to_string(words.size()));
        key.insert(key.end(), words.begin(), words.end());
    }
    for (const Words& command : {language.compile, language.run})
        if (needs_tool(command)) key.push_back(version_stamp(command[0]));
    // Another version of puri may build differently.
    key.insert(key.end(), {PURI_VERSION, std::string(asset("run/fork_server.c"))});
    return key;
}

Result compile(const Job& job, const fs::path& folder) {
    if (!job.copy_name.empty()) {
        make_folders(job.file(folder).parent_path());
        write_new_file(job.file(folder), job.text);
    }
    const Family family = job.language.family;
    if (job.language.compile.empty()) return family == Family::python ? check_python(job, folder) : Result{};
    if (job.language.is_c_or_cpp()) return compile_native(job, folder);
    if (family == Family::rust) return compile_rust(job, folder);
    Command command = job.compile_command(folder);
    // Go has a cache beside puri's, and will not work without one.
    if (family == Family::go && !Cache().writable())
        command.environment.push_back("GOCACHE=" + (folder.parent_path() / "go").native());
    return run_tool(command);
}

/// What is wrong with a build that the compiler itself was content with.
std::optional<CompileError> missing_entry(const Job& job, const fs::path& folder) {
    const std::string file = job.source.file;
    if (job.language.family == Family::java && job.main_class.empty())
        return CompileError{file + ": error: no class has `public static void main(String[] args)`\n"};
    if (job.language.family == Family::go && !find_tool(job.command(job.language.run, folder).words[0]))
        return CompileError{file + ": error: a program starts with `package main`\n"};
    return std::nullopt;
}

/// Throws an Error where the fault is the machine's or the toolchain's rather than the source's.
std::optional<CompileError> error_in(const Result& result, const Job& job, const fs::path& folder) {
    if (result.ok()) return missing_entry(job, folder);
    const std::string log = result.output.substr(0, 1 << 16) + result.errors;
    expect_free_space(result, folder);
    const fs::path file = job.file(folder);
    const std::string path = job.source.file;
    if (result.ending > Ending::signalled)
        return CompileError{path + ": error: the compiler needed more than a minute or 4 GB\n"};
    const bool names_files = job.language.family != Family::go && job.language.family != Family::other;
    if (names_files && !contains(log, file.filename().native()) && !is_link_failure(result))
        expect_success(job.language.compile.empty() ? job.language.run[0] : job.language.compile[0], result);
    const std::string from_beside = "../" + file.lexically_relative(temporary_folder()).native(); // As Go prints it.
    return CompileError{filled(log, {{from_beside, path}, {file, path}, {folder.native() + "/", ""}})};
}

Program program_in(const Built& folder, const Job& job) {
    Program program{job.source, job.language};
    program.plain = filled({job.language.run, job.language.environment}, job.blanks(*folder));
    program.traced_name = job.file(*folder).filename();
    program.folders = {folder};
    switch (job.language.family) {
    case Family::c:
    case Family::cpp:
    case Family::rust: finish_native(program); break;
    case Family::python: finish_python(job, program); break;
    case Family::java: finish_java(job, program); break;
    case Family::javascript: finish_javascript(program); break;
    default: break;
    }
    if (!job.language.warm) program.warm = {};
    return program;
}

} // namespace

std::variant<Program, CompileError> build(const Source& source, Flavor flavor) {
    if (interrupted()) throw Interrupted();
    const std::string bytes = read_bytes(source.file, most_source_bytes);
    const Job job = job_for(source, bytes, flavor);
    const std::optional<Words> included = included_files(source, job.language, job.text);
    std::optional<CompileError> error;
    const Built folder = Cache().find_or_make(key_for(job, included.value_or(Words{})), [&](const fs::path& empty) {
        error = error_in(compile(job, empty), job, empty);
        // If a file was saved meanwhile, what was compiled is not what the key stands for.
        return !error && included && included == included_files(source, job.language, job.text) &&
               bytes == read_bytes(source.file, most_source_bytes);
    });
    if (error) return *error;
    return program_in(folder, job);
}

bool can_build(const Source& source) {
    const Language* language = find_language(source);
    const auto present = [](const Words& command) { return !needs_tool(command) || find_tool(command[0]); };
    return language != nullptr && present(language->compile) && present(language->run);
}

void tidy_cache(const std::function<void()>& before_precompiling) {
    if (interrupted()) return;
    precompile_headers(before_precompiling);
    Cache().trim();
}

} // namespace puri::run
