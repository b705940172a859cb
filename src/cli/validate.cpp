#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/what.hpp"
#include "hunt/supply.hpp"
#include "judge/test_data.hpp"
#include "judge/validator.hpp"
#include "text/unicode.hpp"

namespace puri::cli {
namespace {

std::optional<Error> ask_validators(const Options& options, const judge::Problem& problem, const std::string& input) {
    bool ruled = problem.spec.has_value();
    for (const judge::Arbiter& arbiter : problem.validators) {
        const auto [kind, why] = judge::Validator(arbiter).rule(input);
        const std::string name = visible(arbiter.source.file.filename().native());
        if (kind == judge::Validity::Kind::invalid)
            return Error(say("{} rejects the input: {}", "{} 검증 실패: {}", name, why));
        if (kind == judge::Validity::Kind::cannot_run)
            note(options, say("{} cannot run: {}", "{} 실행 불가: {}", name, why));
        ruled |= kind == judge::Validity::Kind::valid;
    }
    if (ruled) return std::nullopt;
    throw Error(
        say("this problem has no spec, and no validator that runs",
            "이 문제에는 명세도, 실행할 수 있는 검증기도 없습니다"),
        say("add an input.spec to its folder, or give --spec", "폴더에 input.spec을 넣거나 --spec을 지정하세요"));
}

} // namespace

int validate(const Options& options) {
    const judge::Problem problem = chosen_problem(options);
    const spec::Spec spec = hunt::spec_of(problem);
    const fs::path file = input_file(options);
    const std::string origin = file == "-" ? "stdin" : file.native();
    const std::string input = options.strict ? read_bytes(file) : read_text(file);
    std::optional<Error> fault;
    if (spec)
        fault = spec::validate(spec, input, options.strict ? spec::Layout::exact : spec::Layout::forgiving, origin);
    if (!fault && (!spec || !problem.validators.empty())) {
        const bool as_given = options.strict;
        fault = ask_validators(options, problem,
                               as_given ? input
                               : spec   ? *spec::tidy(spec, input)
                                        : judge::with_judge_line_ends(input));
    }
    if (fault) {
        note(options, describe(*fault));
        return 1;
    }
    const bool guessed = problem.spec && problem.spec->guessed;
    print((guessed ? say("valid, by a spec whose bounds are still guesses\n",
                         "올바른 입력입니다(범위를 추측한 명세 기준)\n")
                   : say("valid\n", "올바른 입력입니다\n"))
              .in(options.lang));
    return 0;
}

} // namespace puri::cli
