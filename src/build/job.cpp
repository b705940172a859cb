#include "build/job.hpp"

#include "process/scratch.hpp"
#include "text/asset.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <unicode/unistr.h>

#include <algorithm>
#include <cerrno>

namespace puri::run {

void Job::force_utf8() {
    const auto characters = icu::UnicodeString::fromUTF8(std::exchange(text, {}));
    characters.toUTF8String(text);
}

Command Job::compile_command(const fs::path& folder) const {
    Words words = language.compile;
    const Words more = flags();
    words.insert(std::ranges::find(words, "{source}"), more.begin(), more.end());
    return command(words, folder);
}

Command Job::command(Words words, const fs::path& folder) const {
    Command step = filled({.words = std::move(words), .sandbox = sandbox}, placeholders(folder));
    step.allow_writing(folder);
    return step;
}

Replacements Job::placeholders(const fs::path& folder) const {
    return {{"{source}", file(folder)}, {"{build}", folder}, {"{class}", main_class}};
}

void expect_free_space(const Result& result, const fs::path& folder) {
    std::error_code unknown;
    const bool said_so = contains(lower_case(result.errors), "no space left on device");
    if (said_so || fs::space(folder, unknown).available < megabyte) throw cannot_write(temporary_folder(), ENOSPC);
}

Error does_not_work(const std::string& tool, const Result& result) {
    const std::string log = result.errors + result.output;
    constexpr std::size_t most_lines = 5;
    constexpr std::size_t most_columns = 200;
    std::string quoted;
    auto lines = split_lines(log);
    lines.resize(std::min(lines.size(), most_lines));
    for (const std::string_view line : lines) quoted += "\n    " + visible_head(line, most_columns);
    return Error(say("{} does not work:{}", "{} 명령이 제대로 동작하지 않습니다:{}", visible(tool), quoted),
                 say("check its installation, and any flags in puri's settings.yaml",
                     "설치 상태와 puri의 settings.yaml에 적은 옵션을 확인하세요"));
}

void expect_success(const std::string& tool, const Result& result) {
    if (result.ok()) return;
    expect_free_space(result, temporary_folder());
    throw does_not_work(tool, result);
}

bool is_link_failure(const Result& result) {
    const Words signs{"ld returned", "ld terminated", "linker command failed", "error: linking with"};
    return !result.ok() &&
           std::ranges::any_of(signs, [&](const std::string& sign) { return contains(result.errors, sign); });
}

BuildFolder installed(const Replacements& assets, const Words& then) {
    Key key = then;
    if (!then.empty()) key.push_back(version_stamp(then[0]));
    for (const auto& [name, file] : assets) key.insert(key.end(), {file, std::string(asset(name))});
    return Cache().find_or_make(key, [&](const fs::path& folder) {
        for (const auto& [name, file] : assets) write_new_file(folder / file, asset(name));
        if (!then.empty()) expect_success(then[0], run_tool(filled({then, {}}, {{"{build}", folder}})));
        return true;
    });
}

void serve_script_with(const fs::path& server, Program& program) {
    const Words& run = program.language.run;
    const auto script = std::ranges::find(run, "{source}");
    if (script == run.end()) return;
    program.warm = program.plain;
    program.warm.words.insert(program.warm.words.begin() + (script - run.begin()), server);
}

} // namespace puri::run
