#include "report/check.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace puri::report {

std::string check_json(const hunt::Outcome& outcome, Lang lang) {
    using Json = nlohmann::ordered_json;
    const auto texts = [&](const std::vector<Message>& messages) {
        Json list = Json::array();
        for (const Message& message : messages) list.push_back(message.in(lang));
        return list;
    };
    Json object{{"verdict", judge::code_of(outcome.verdict)},
                {"tests", outcome.tally.tests},
                {"seed", outcome.seed},
                {"seconds", std::round(outcome.seconds * 1000) / 1000},
                {"warnings", texts(outcome.warnings)},
                {"hints", texts(outcome.hints)}};
    if (outcome.verdict == judge::Verdict::compile_error) object["log"] = outcome.compile_log;
    if (const auto& found = outcome.counterexample) {
        const hunt::Trial& trial = found->trial;
        object["input"] = trial.input;
        object["expected"] = trial.expected ? Json(*trial.expected) : Json();
        object["actual"] =
            trial.run.output.substr(0, trial.verdict == judge::Verdict::output_limit ? 1'000'000 : std::string::npos);
    }
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace puri::report
