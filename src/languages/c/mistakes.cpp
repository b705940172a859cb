// Well-known mistakes in C and C++, from the source and from what its compiler or its runtime wrote.

#include "languages/c/c.hpp"
#include "languages/error_text.hpp"

namespace puri::run {
namespace {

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
    // Such a program opens the file only on its author's computer.
    if (code.find("if (fopen(") || code.find("if (FILE") || code.find("getenv(")) return std::nullopt;
    for (const char* call : {"freopen(\"", "fopen(\"", "ifstream", "ofstream"})
        if (const auto line = compiled_line_with(call, code); line && !contains(code.text(), "/dev/std"))
            return Note("uses-files").at(line);
    return std::nullopt;
}

/// After sync_with_stdio(false), each library reads ahead, and holds output back, in a buffer of its own.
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

} // namespace

Notes CFamily::build_mistakes(const Code& code, std::string_view log, std::string_view file) const {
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

std::optional<Note> CFamily::uncaught(std::string_view errors, std::string_view file) const {
    if (const auto at = errors.find(": Assertion '");
        at != nowhere) // The form of the standard library's own assertions.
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

Notes CFamily::run_mistakes(const Code& code, const Result& result) const {
    Notes notes;
    const bool bad_status = result.ending == Ending::exited && !result.ok();
    if (const auto line = compiled_line_with("void main(", code); line && bad_status)
        add(notes, Note("void-main").at(line));
    add(notes, file_use(code));
    add(notes, mixed_streams(code));
    const bool reads_letters = contains(code.text(), "\"%c") || code.find("fgets(") || code.find("getchar(");
    for (const char* call : {"fflush(stdin)", "rewind(stdin)"})
        if (const auto line = compiled_line_with(call, code); line && reads_letters)
            add(notes, Note("flushed-input", call).at(line));
    const auto line = code.line_of("fgets(", {"strcspn", "strtok", "sscanf", "atoi", "atoll", "strtol", ") - 1"});
    if (line && !contains(code.text(), "'\\n'"))
        add(notes, Note("kept-newline", R"(s[strcspn(s, "\n")] = 0)").at(line));
    return notes;
}

} // namespace puri::run
