#include "cli/called_source.hpp"

#include "cli/output.hpp"
#include "functions/arguments.hpp"
#include "judge/channels/call.hpp"
#include "judge/channels/function.hpp"

namespace puri::cli {

run::Source as_called(const Options& options, const run::Source& source, const std::string& input) {
    const auto arguments = functions::from_lines(input);
    if (split_words(input).empty()) {
        note(options,
             say("no arguments were given, so the file runs as it is; to call its function, give lines such as `k = 3`",
                 "인자가 없어서 파일을 그대로 실행합니다. 함수를 호출하려면 `k = 3` 같은 줄을 입력하세요"));
        return source;
    }
    if (!arguments && !options.call && !judge::is_only_a_function(source)) return source;
    judge::Problem problem{.tests = {{.input = judge::Content(input), .sample = true}},
                           .call = options.call.value_or(std::string(functions::usual_name))};
    for (const functions::Argument& argument : arguments.value_or(std::vector<functions::Argument>()))
        problem.parameters.push_back(argument.name);
    return judge::with_call(problem, source, false);
}

} // namespace puri::cli
