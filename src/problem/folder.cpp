#include "problem/folder.hpp"

#include "problem/layouts.hpp"
#include "problem/leetcode.hpp"
#include "problem/listing.hpp"
#include "problem/test_files.hpp"
#include "spec/infer.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <cerrno>

namespace puri::problem {
namespace {

std::vector<judge::Test> with_samples_first(const std::vector<judge::Test>& tests) {
    std::vector<judge::Test> ordered;
    std::ranges::copy_if(tests, std::back_inserter(ordered), &judge::Test::sample);
    std::ranges::remove_copy_if(tests, std::back_inserter(ordered), &judge::Test::sample);
    return ordered;
}

} // namespace

Error cannot_judge(const fs::path& folder, const Message& kind) {
    return Error(say("{}: puri cannot judge {} problems", "{}: puri는 {} 문제를 채점할 수 없습니다",
                     visible(folder.native()), kind));
}

judge::SpecText read_spec_file(const fs::path& file) {
    return {file, read_text(file)};
}

bool has_own_layout(const fs::path& folder) {
    return !is_kattis_package(folder) && !is_testcase_ac_folder(folder) && !leetcode_name_of(folder);
}

judge::Problem read_folder(const fs::path& folder, const std::optional<run::Source>& solution) {
    if (!has_folder(folder)) throw cannot_read(folder, has_file(folder) ? ENOTDIR : ENOENT);
    judge::Problem problem = is_kattis_package(folder)       ? read_kattis_package(folder)
                             : is_testcase_ac_folder(folder) ? read_testcase_ac_folder(folder)
                             : leetcode_name_of(folder)      ? read_leetcode_folder(folder)
                                                             : read_own_folder(folder, solution);
    problem.name = folder;
    if (problem.title.empty()) problem.title = verbatim(visible(fs::canonical(folder).filename().native()));
    // `puri show . --spec-only > input.spec` makes an empty file before puri starts.
    if (const fs::path spec = folder / "input.spec"; has_file(spec) && (!problem.spec || !fs::is_empty(spec)))
        problem.spec = read_spec_file(spec);
    problem.tests = with_samples_first(problem.tests);
    sort_by_dependability(problem.references);
    if (!has_own_layout(folder)) problem.ignored = ignored_files(folder, problem);
    return problem;
}

} // namespace puri::problem
