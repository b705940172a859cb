#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "languages/language.hpp"
#include "problem/find.hpp"
#include "report/write_up.hpp"

#include <unistd.h>

namespace puri::cli {
namespace {

std::string read_input(const Options& options, const judge::BuiltIn& problem) {
    if (options.file || isatty(STDIN_FILENO) == 0) return read_text(input_file(options));
    note(options, say("no FILE was given, so this is a sample; for your own input: puri explain {} FILE",
                      "FILE이 없어서 예제를 설명합니다. 직접 만든 입력을 보려면: puri explain {} FILE", problem.name));
    return problem.file(fmt::format("sample{}.in", std::min(problem.samples, 2)));
}

int explain_built_in(const Options& options) {
    const judge::BuiltIn* problem = problem::find(*options.problem).built_in;
    if (problem == nullptr)
        throw Error(say("only built-in problems have explanations", "풀이 과정은 내장 문제만 설명할 수 있습니다"),
                    say("`puri list` shows them; `puri explain SOURCE` shows the steps of your own code",
                        "내장 문제 목록: `puri list`. 내 코드의 실행 과정: `puri explain SOURCE`"));
    if (options.json)
        throw Error(say("--json is for the steps of a source, and not for a built-in problem",
                        "--json은 내장 문제가 아닌 내 코드의 실행 과정에만 쓸 수 있습니다"));
    const std::string input = read_input(options, *problem);
    const report::WriteUp write_up{*problem, input, problem->explain(input, origin_of(options.file.value_or("-")))};
    note_past_judge(options, write_up.explanation.past_judge);
    if (options.html) save_out(options, *options.html, report::write_up_html(write_up, options.lang));
    if (options.markdown) save_out(options, *options.markdown, report::write_up_markdown(write_up, options.lang));
    if (!options.html && !options.markdown) print(report::write_up_text(write_up, style_of(options)));
    return 0;
}

} // namespace

int explain(const Options& options) {
    // Refused now, so that one file is not written without the other.
    refuse_to_overwrite(options.html);
    refuse_to_overwrite(options.markdown);
    const fs::path& name = *options.file;
    const bool is_source =
        problem::find_built_in(name) == nullptr && (fs::is_regular_file(name) || run::is_source_name(name));
    if (is_source) return explain_source(options);
    Options of_problem = options;
    of_problem.problem = name;
    of_problem.file = options.input;
    return explain_built_in(of_problem);
}

} // namespace puri::cli
