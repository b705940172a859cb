#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "problem/archive.hpp"
#include "problem/find.hpp"
#include "problem/titles.hpp"
#include "report/problem.hpp"

#include <algorithm>

namespace puri::cli {
namespace {

std::string built_in_lines(const Options& options) {
    std::string lines;
    for (const judge::BuiltIn& problem : problem::built_ins())
        if (problem::matches({problem.alias, fmt::format("{}/{}/{}", problem.name, problem.title.en, problem.title.ko)},
                             options.search))
            lines += report::problem_list({&problem, 1}, style_of(options));
    return lines;
}

std::string archive_lines(const Options& options, std::vector<problem::Titled> found) {
    std::erase_if(found, [&](const problem::Titled& problem) { return !problem::matches(problem, options.search); });
    std::size_t width = 0;
    for (const problem::Titled& problem : found) width = std::max(width, problem.name.size() + 2);
    std::string lines;
    for (const auto& [name, title] : found) lines += report::padded(name, width) + title + '\n';
    return lines;
}

} // namespace

int list(const Options& options) {
    if (options.search.empty()) {
        print(built_in_lines(options));
        return 0;
    }
    const std::vector<problem::Titled> titles = problem::read_titles();
    const std::string lines = built_in_lines(options) + archive_lines(options, titles);
    print(lines);
    if (titles.empty()) {
        if (lines.empty()) throw problem::no_archive("`puri list WORDS`", problem::Archive::boj);
        note(options, say("these are only the built-in problems; `puri archive update` fetches thousands more",
                          "내장 문제에서만 찾았습니다. `puri archive update`로 수천 문제를 더 받을 수 있습니다"));
    } else if (lines.empty()) {
        note(options, say("no problem has such a number or title", "번호나 제목이 맞는 문제가 없습니다"));
    }
    return 0;
}

} // namespace puri::cli
