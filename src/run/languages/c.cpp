// C and C++.

#include "run/build/fork_server.hpp"
#include "run/build/job.hpp"
#include "run/build/precompiled.hpp"
#include "run/languages/trace.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <set>

namespace puri::run {
namespace {

/// Follows #include lines through the folders where the user's headers may be.
class HeaderSearch {
public:
    HeaderSearch(const Source& source, const Language& language) : folders_(source.include_paths) {
        for (const Words& words : {language.compile, language.flags, source.flags})
            for (auto word = words.begin(); word != words.end(); ++word) {
                const bool apart = *word == "-I" || *word == "-iquote" || *word == "-isystem";
                if (apart && word + 1 != words.end()) folders_.emplace_back(word[1]);
                if (!apart && word->starts_with("-I")) folders_.emplace_back(word->substr(2));
                if (*word == "-include") certain_ = false;
            }
        folders_.push_back(fs::absolute(source.file).parent_path());
    }

    std::optional<Words> from(const fs::path& file, std::string_view text) {
        follow(fs::absolute(file), text);
        return certain_ ? std::optional(found_) : std::nullopt;
    }

private:
    void follow(const fs::path& file, std::string_view text) {
        for (const std::string_view line : split_lines(text)) {
            const auto hash = line.find('#');
            const auto word = line.find_first_not_of(" \t", hash + 1);
            if (hash == nowhere || word == nowhere || !line.substr(word).starts_with("include")) continue;
            const auto open = line.find_first_of("\"<", word);
            if (open == nowhere) {
                certain_ = false;
                continue;
            }
            const std::string_view name = line.substr(open + 1, line.find_first_of("\">", open + 1) - open - 1);
            take(file.parent_path(), name);
            for (const fs::path& folder : folders_) take(folder, name);
        }
    }

    void take(const fs::path& folder, std::string_view name) {
        std::error_code absent;
        const fs::path header = fs::canonical(folder / name, absent);
        if (!fs::is_regular_file(header, absent) || !seen_.insert(header).second) return;
        const std::string text = read_bytes(header, most_source_bytes);
        found_.insert(found_.end(), {std::string(name), text});
        follow(folder / name, text);
    }

    std::vector<fs::path> folders_;
    std::set<fs::path> seen_;
    Words found_;
    bool certain_ = true;
};

/// The compiler's command as far as it bears on a precompiled header.
Words command_under(const Job& job, const std::string& standard) {
    Words words = job.language.compile;
    if (!standard.empty()) words.push_back(standard);
    words = words + job.flags();
    if (job.flavor == Flavor::normal) return words;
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

Words path_flags(const Job& job) {
    // The executable names its source without the folder, so the same text anywhere shares one build.
    Words flags{"-iquote", job.users_folder(), "-fmacro-prefix-map=" + (job.users_folder() / "").native() + "="};
    for (const fs::path& folder : job.source.include_paths) flags.push_back("-I" + fs::absolute(folder).native());
    return flags;
}

/// The one that takes most of this build's time, if GCC could have it precompiled.
std::optional<Header> heavy_header(const Job& job, const Words& command) {
    const std::string compiler = fs::path(job.language.compile[0]).filename();
    if (!contains(compiler, "g++") || contains(compiler, "clang")) return std::nullopt;
    for (const char* name : {"bits/stdc++.h", "iostream"})
        if (contains(job.text, name)) return Header{name, command};
    return std::nullopt;
}

Result compile_and_link(const Job& job, const Command& command, const fs::path& folder) {
    if (job.flavor == Flavor::sanitized || !job.language.warm) return run_tool(command);
    const BuildFolder server = fork_server(command.words[0]);
    Words linking{"-static", *server / "fork_server.o", "-Wl,--wrap=main"};
    if (find_tool("ld.gold")) linking.emplace_back("-fuse-ld=gold"); // It takes less than half the time.
    return link_fork_server(command, linking, folder);
}

Result compile_under(const Job& job, const std::string& standard, const fs::path& folder) {
    const Words words = command_under(job, standard);
    Command command = job.command(words, folder);
    command.words = command.words + path_flags(job);
    const std::optional<Header> header = heavy_header(job, words);
    const BuildFolder precompiled = header ? find_precompiled(*header) : nullptr;
    if (precompiled) command.words.push_back("-I" + precompiled->native());
    Result result = compile_and_link(job, command, folder);
    if (result.ok() && header && !precompiled) precompile_later(*header);
    return result;
}

std::size_t count_errors(const Result& result) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = result.errors.find(" error: ", at + 1)) != std::string::npos;) ++count;
    return count;
}

/// Names and headers that only Windows has.
void add_windows_habits(const Code& code, std::string_view log, Notes& notes) {
    const Replacements foreign{{"scanf_s", "scanf"},    {"gets_s", "fgets"},    {"printf_s", "printf"},
                               {"strcpy_s", "strcpy"},  {"strcat_s", "strcat"}, {"sprintf_s", "snprintf"},
                               {"__int64", "long long"}};
    for (const auto& [theirs, ours] : foreign)
        if (const auto at = code.find(theirs); at && !code.find("define " + theirs))
            add(notes, Note("not-portable", theirs, ours).at(code.line_at(*at)));
    for (const std::string_view header : {"conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h"})
        if (const auto at = code.text().find(header); at != nowhere && contains(log, header))
            add(notes, Note("windows-header", header).at(code.line_at(at)));
}

/// The first line that holds `phrase`, unless an #if before it may have left it out.
std::optional<std::size_t> compiled_line_with(std::string_view phrase, const Code& code) {
    const auto at = code.find(phrase);
    if (!at || code.bare().rfind("#if", *at) + 1 > code.bare().rfind("#endif", *at) + 1) return std::nullopt;
    return code.line_at(*at);
}

class C final : public Family {
public:
    C(std::string_view name, int preference)
        : Family({.name = name, .preference = preference, .has_sanitizers = true}) {}

    std::optional<Words> other_files(const Job& job) const override {
        return HeaderSearch(job.source, job.language).from(job.source.file, job.text);
    }

    /// Tries each of the language's standards until one fits.
    Result compile(const Job& job, const fs::path& folder) const override {
        if (job.language.compile.empty()) return {};
        std::optional<Result> nearest; // The standard with the fewest errors is most likely the one that was meant.
        for (const std::string& standard : standards_for(job)) {
            Result result = compile_under(job, standard, folder);
            if (result.ok() || result.ending != Ending::exited || is_link_failure(result)) return result;
            const bool read_source = contains(result.errors, job.file(folder).native());
            if (!nearest || (read_source && count_errors(result) < count_errors(*nearest))) nearest = std::move(result);
        }
        return *nearest;
    }

    void finish(const Job& /*job*/, Program& program) const override { start_by_fork_server(program); }

    Notes build_mistakes(const Code& code, std::string_view log) const override {
        Notes notes;
        if (const auto at = code.find("void main(")) add(notes, Note("void-main").at(code.line_at(*at)));
        if (const auto at = code.find("gets(")) add(notes, Note("gets").at(code.line_at(*at)));
        add_windows_habits(code, log, notes);
        const auto lines = split_lines(code.bare());
        const auto empty = std::ranges::find(lines, std::vector<std::string_view>{"#include"}, split_words);
        if (empty != lines.end()) add(notes, Note("empty-include").at(empty - lines.begin() + 1));
        add(notes, meaning_of(log, {{"undefined reference to `main'", Note("no-main")},
                                    {"relocation truncated", Note("huge-globals")},
                                    {"error: reference to ‘", Note("name-clash")}}));
        return notes;
    }

    std::optional<Note> uncaught(std::string_view errors, std::string_view file) const override {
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
        if (const auto line = compiled_line_with("freopen(\"", code)) add(notes, Note("uses-files").at(line));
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
