#include "build/failures.hpp"

#include "process/command.hpp"
#include "process/scratch.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <cerrno>

namespace puri::run {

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

} // namespace puri::run
