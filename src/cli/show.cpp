#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "format/learn/learned.hpp"
#include "hunt/setup.hpp"
#include "judge/generators.hpp"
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

/// The longest of a few inputs at full size that the validator accepts.
report::Reach reach_of(const judge::Problem& problem) {
    constexpr std::uint64_t tries = 4;
    judge::Validators validators = judge::build_validators(problem);
    const format::InputFormat format = format::format_of(problem, validators);
    report::Reach reach{format.text};
    if (!format.spec) return reach;
    judge::SpecGenerator generator(problem, format.spec);
    for (std::uint64_t index = 0; index < tries; ++index) {
        try {
            const spec::Generated made =
                generator.generate({.index = index, .size = spec::Size::max, .fit_bytes = hunt::largest_input_bytes});
            const auto objection = validators.objection(made.text);
            if (objection || made.hard) reach.obstacle = objection ? objection->why : made.hard->cause;
            if (!objection && !made.hard) reach.largest_bytes = std::max(reach.largest_bytes, made.text.size());
        } catch (const spec::Unmet& unmet) {
            reach.obstacle = unmet.cause;
        }
    }
    return reach;
}

std::string spec_text(const judge::Problem& problem) {
    if (problem.spec) return problem.spec->text;
    judge::Validators validators = judge::build_validators(problem);
    if (const auto format = format::format_of(problem, validators); format.spec) return format.text;
    throw Error(say("{} has no spec, and none could be learned from a validator",
                    "{}에는 명세가 없고, 검증기에서 알아내지도 못했습니다", visible(problem.name)),
                say("`puri new DIR --from SAMPLE` drafts one", "`puri new DIR --from 예제`로 초안을 만들 수 있습니다"));
}

} // namespace

int show(const Options& options) {
    const judge::Problem problem = chosen_problem(options);
    note(options, problem.warnings);
    if (options.code || options.spec_only) {
        print(options.code ? code_of(problem) : spec_text(problem));
        return 0;
    }
    print(report::problem_text(problem, style_of(options)));
    if (!learn::may_be_learned(problem)) return 0;
    try {
        print(report::reach_text(reach_of(problem), style_of(options)));
    } catch (const Error& failure) { // What the folder holds is worth showing even so.
        note(options, describe(failure));
    }
    return 0;
}

} // namespace puri::cli
