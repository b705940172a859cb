#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "format/input_format.hpp"
#include "judge/test_data.hpp"
#include "judge/validator.hpp"
#include "text/scanner.hpp"

namespace puri::cli {
namespace {

std::optional<Error> ask_validators(const Options& options, const judge::Problem& problem, const std::string& input) {
    judge::Validators validators = judge::build_validators(problem);
    note(options, validators.warnings);
    if (validators.working.empty() && !problem.spec)
        throw Error(
            say("this problem has no spec, and no validator that runs",
                "이 문제에는 명세도, 실행할 수 있는 검증기도 없습니다"),
            say("add an input.spec to its folder, or give --spec", "폴더에 input.spec을 넣거나 --spec을 지정하세요"));
    const auto objection = validators.objection(input);
    if (!objection) return std::nullopt;
    if (objection->kind == judge::Validity::Kind::cannot_run) throw Error(objection->why);
    return Error(say("the input is rejected by {}", "검증기가 입력을 거부했습니다. {}", objection->why));
}

} // namespace

int validate(const Options& options) {
    const judge::Problem problem = chosen_problem(options);
    const format::InputFormat format = format::given_format(problem);
    const spec::Spec& spec = format.spec;
    const fs::path file = input_file(options);
    const std::string origin = origin_of(file);
    const std::string input = options.strict ? read_bytes(file) : read_text(file);
    std::optional<Error> fault;
    if (spec)
        fault = spec::validate(spec, input, options.strict ? spec::Layout::exact : spec::Layout::forgiving, origin);
    if (!fault && (!spec || !problem.validators.empty())) {
        const std::string tidied = spec ? *spec::tidy(spec, input) : judge::with_judge_line_ends(input);
        fault = ask_validators(options, problem, options.strict ? input : tidied);
    }
    if (fault) {
        note(options, describe(*fault));
        return 1;
    }
    const bool guessed = format.has_guesses();
    print((guessed ? say("valid, by a spec whose bounds are still guesses\n",
                         "올바른 입력입니다(범위를 추측한 명세 기준)\n")
                   : say("valid\n", "올바른 입력입니다\n"))
              .in(options.lang));
    return 0;
}

} // namespace puri::cli
