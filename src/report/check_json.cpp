#include "report/check.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace puri::report {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& object) {
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json json_of(const std::vector<run::Turn>& dialogue) {
    Json turns = Json::array();
    for (const auto& [from_solution, text] : dialogue)
        turns.push_back({{"from", from_solution ? "solution" : "judge"}, {"text", text}});
    return turns;
}

} // namespace

std::string error_json(const fs::path& source, const Error& error, Lang lang) {
    return line_of({{"verdict", nullptr}, {"source", source.native()}, {"error", describe(error).in(lang)}});
}

std::string check_json(const check::Outcome& outcome, Lang lang) {
    Json notes = Json::array();
    const auto texts = [&](const Notes& some) {
        Json list = Json::array();
        for (const Note& note : some) {
            list.push_back(note.text().in(lang));
            notes.push_back(
                {{"code", note.row->code}, {"text", list.back()}, {"line", note.line ? Json(*note.line) : Json()}});
        }
        return list;
    };
    const auto rounded = [](double seconds) { return std::round(seconds * 1000) / 1000; };
    const hunt::Tally& tally = outcome.tally;
    Json object{{"verdict", judge::code_of(outcome.verdict)},
                {"source", outcome.source.native()},
                {"problem", outcome.problem.empty() ? Json() : Json(outcome.problem)},
                {"tests", tally.tests},
                {"compared", tally.compared},
                {"largest_bytes", tally.largest_bytes},
                {"largest_compared_bytes", tally.largest_compared_bytes},
                {"cpu_seconds", rounded(tally.cpu_seconds)},
                {"peak_bytes", tally.peak_bytes},
                {"seed", outcome.seed},
                {"seconds", rounded(outcome.seconds)},
                {"interrupted", outcome.interrupted},
                {"warnings", texts(outcome.warnings)},
                {"hints", texts(outcome.hints)}};
    object["notes"] = std::move(notes);
    if (outcome.verdict == judge::Verdict::compile_error) object["log"] = outcome.compile_log;
    if (const auto& found = outcome.counterexample) {
        const judge::Trial& trial = found->trial;
        object["input"] = trial.input;
        if (!trial.call.empty()) object["call"] = trial.call;
        if (trial.run.dialogue) object["dialogue"] = json_of(*trial.run.dialogue);
        object["expected"] = trial.shows_expected() ? Json(*trial.expected) : Json();
        if (trial.shows_expected() && !trial.has_saved_answer() && outcome.reference)
            object["reference"] = {{"source", outcome.reference->native()},
                                   {"saved_answers", outcome.saved_answers},
                                   {"sanitized", trial.opinion.sanitized},
                                   {"agreeing", trial.opinion.agreeing}};
        object["actual"] =
            trial.run.output.substr(0, trial.verdict == judge::Verdict::output_limit ? 1'000'000 : std::string::npos);
    }
    if (outcome.location) {
        object["why_seconds"] = rounded(outcome.location->seconds);
        Json& suspects = object["suspects"] = Json::array();
        for (const auto& [line, text, edit, reason, mends_all] : outcome.location->suspects)
            suspects.push_back({{"line", line},
                                {"text", text},
                                {"edit", edit ? Json(*edit) : Json()},
                                {"code", reason.row->code},
                                {"reason", reason.text().in(lang)}});
    }
    if (outcome.cases) {
        Json& cases = object["cases"] = Json::array();
        for (const judge::Trial& each : *outcome.cases)
            cases.push_back({{"name", each.test->name},
                             {"verdict", judge::code_of(each.verdict)},
                             {"cpu_seconds", rounded(each.run.cpu_seconds)},
                             {"peak_bytes", each.run.peak_bytes}});
    }
    return line_of(object);
}

} // namespace puri::report
