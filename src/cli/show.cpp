#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "report/problem.hpp"
#include "text/unicode.hpp"

namespace puri::cli {
namespace {

std::string code_of(const judge::Problem& problem) {
    if (problem.built_in != nullptr) return problem.built_in->code();
    if (problem.references.empty())
        throw Error(
            say("{} has no reference solution to show", "{} 폴더에는 정답 코드가 없습니다", visible(problem.name)));
    return read_text(problem.references.front().file);
}

} // namespace

int show(const Options& options) {
    const judge::Problem problem = chosen_problem(options);
    note(options, problem.warnings);
    print(options.code ? code_of(problem) : report::problem_text(problem, style_of(options)));
    return 0;
}

} // namespace puri::cli
