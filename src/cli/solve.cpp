#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "judge/built_in.hpp"
#include "judge/test_data.hpp"
#include "judge/trusted.hpp"
#include "process/interrupt.hpp"
#include "process/runner.hpp"
#include "reference/choice.hpp"
#include "text/unicode.hpp"

namespace puri::cli {
namespace {

std::string reference_answer(const judge::Problem& problem, const Options& options) {
    if (problem.references.empty())
        throw Error(say("{} has no reference solution", "{} 폴더에는 정답 코드가 없습니다", visible(problem.name)),
                    say("put a right solution in the folder, as ref.cpp or ref.py",
                        "정답 코드를 ref.cpp나 ref.py라는 이름으로 폴더에 넣어 주세요"));
    const std::string input = judge::with_judge_line_ends(read_text(input_file(options)));
    const run::InterruptCatcher catcher;
    const reference::Reference chosen = reference::choose_reference(problem);
    const run::Program& reference = chosen.program;
    note(options, chosen.warnings);
    run::Result result = run::Runner(reference).run_fresh(input, judge::trusted_limits);
    if (result.ok()) return std::move(result.output);
    throw Error(
        say("the reference {} {}{}{}", "정답 코드 {}: {}{}{}", visible(reference.source.file.native()),
            judge::ending_of(result), result.errors.empty() ? "" : "\n", judge::last_words(result.errors, 10)),
        say("is the input valid? `puri validate` can tell", "입력이 조건에 맞는지 `puri validate`로 확인해 보세요"));
}

} // namespace

int solve(const Options& options) {
    const judge::Problem problem = chosen_problem(options);
    if (problem.built_in == nullptr) {
        print(reference_answer(problem, options));
        return 0;
    }
    Scanner input(input_file(options));
    note_past_judge(options, problem.built_in->solve(input, print));
    return 0;
}

} // namespace puri::cli
