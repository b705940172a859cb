// `explain` for the user's own program.

#include "cli/called_source.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/status_line.hpp"
#include "hints/hints.hpp"
#include "judge/channels/function.hpp"
#include "judge/test_data.hpp"
#include "process/interrupt.hpp"
#include "report/walkthrough.hpp"
#include "steps/origins.hpp"

#include <unistd.h>

namespace puri::cli {
namespace {

using steps::LastCounterexample;

/// The problem that --problem names; or else that of the last check, or the one that the source's place suggests.
std::optional<judge::Problem> problem_of(Options options, const std::optional<LastCounterexample>& last) {
    options.input.reset();
    if (options.problem) return chosen_problem(options);
    if (last && !last->problem.empty()) options.problem = last->problem;
    try {
        return chosen_problem(options);
    } catch (const Error&) {
        return std::nullopt; // The steps need none.
    }
}

struct Example {
    std::string input;
    std::optional<std::string> expected;
};

/// With no input given: the last counterexample, or the first sample. A post prefers the sample.
Example example_for(const Options& options, const std::optional<LastCounterexample>& last,
                    const std::optional<judge::Problem>& problem) {
    const bool is_typed = isatty(STDIN_FILENO) != 0;
    const auto from_last = [&] {
        return Example{last->input, last->difference ? std::optional(last->expected) : std::nullopt};
    };
    const std::string given = options.input || !is_typed ? judge::load(options.input.value_or("-")) : "";
    if (options.input || !given.empty())
        return last && split_words(last->input) == split_words(given) ? Example{given, from_last().expected}
                                                                      : Example{given};
    const bool has_sample =
        problem && !problem->tests.empty() && problem->tests[0].sample && !(problem->call && problem->spec);
    if (last && !(options.markdown && has_sample)) {
        note(options,
             say("no input was given, so this is the last counterexample", "입력이 없어서 마지막 반례를 따라갑니다"));
        return from_last();
    }
    if (has_sample) {
        note(options, say("no input was given, so this is the problem's first sample",
                          "입력이 없어서 문제의 첫 예제를 따라갑니다"));
        return {judge::input_of(problem->tests[0])};
    }
    Options typing = options;
    typing.file = "-";
    return {is_typed ? judge::load(input_file(typing)) : ""};
}

/// The source may have changed since the check, and then its output is compared anew.
std::optional<steps::WrongWord> wrong_word_in(const steps::Walkthrough& walk, const LastCounterexample& last) {
    using Unit = judge::Comparison::Unit;
    const auto difference =
        walk.output == last.actual
            ? last.difference
            : judge::first_difference(last.expected, walk.output, {.unit = walk.is_call ? Unit::values : Unit::tokens});
    return difference ? steps::wrong_word(walk, last.expected, *difference) : std::nullopt;
}

} // namespace

int explain_source(const Options& given) {
    Options options = given;
    const auto last = steps::recall_counterexample(*options.file);
    if (last && !options.as) options.as = last->language;
    run::Source source = run::with_snapshot(solution_of(options));
    const bool needs_problem = options.markdown || options.problem || (!options.input && !last);
    const auto problem = needs_problem ? problem_of(options, last) : std::nullopt;
    const Example example = example_for(options, last, problem);
    if (last && !last->call.empty() && !options.call && judge::may_be_called(source)) options.call = last->call;
    if (options.call || judge::may_be_called(source)) source = as_called(options, source, example.input);

    const run::InterruptCatcher catcher;
    StatusLine status(options.lang);
    status.progressed({});
    const auto built = run::build(source);
    if (const auto* error = std::get_if<run::CompileError>(&built)) {
        status.clear();
        return report_compile_error(options, source, *error);
    }
    const auto& program = std::get<run::Program>(built);
    status.show(say("following the steps", "실행 과정을 기록하는 중"));
    steps::Walkthrough walk = steps::walk_through(program, example.input, example.expected.value_or(""));
    status.clear();
    if (example.expected) walk.wrong = wrong_word_in(walk, *last);
    const bool has_crashed = !walk.plain.ok() && !walk.plain.broke_a_limit();
    const Notes hints = has_crashed ? one_for_each_cause(hints::ending(program, walk.plain)) : Notes();

    if (options.html) save_out(options, *options.html, report::walkthrough_page(walk, hints, options.lang));
    if (options.markdown)
        save_out(options, *options.markdown, report::walkthrough_post(walk, problem, last, options.lang));
    if (options.json) report::write_walkthrough_json(walk, hints, options.lang, print);
    if (!options.html && !options.markdown && !options.json)
        print(report::walkthrough_text(walk, hints, style_of(options)));
    return walk.plain.ok() ? 0 : 1;
}

} // namespace puri::cli
