#include "report/json.hpp"

#include "report/excerpts.hpp"
#include "report/summary.hpp"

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

double rounded(double seconds) {
    return std::round(seconds * 1000) / 1000;
}

Json counterexample_of(const judge::Trial& trial) {
    constexpr std::size_t most_of_a_flood = 1'000'000;
    Json object{{"verdict", judge::code_of(trial.reported_verdict())}, {"input", trial.input}};
    if (!trial.call.empty()) object["call"] = trial.call;
    if (!trial.earlier_calls.empty()) object["earlier_calls"] = trial.earlier_calls;
    if (trial.run.dialogue) object["dialogue"] = json_of(*trial.run.dialogue);
    object["expected"] = trial.shows_expected() ? Json(*trial.expected) : Json();
    object["actual"] =
        trial.run.output.substr(0, trial.verdict == judge::Verdict::output_limit ? most_of_a_flood : std::string::npos);
    return object;
}

Json case_of(const judge::Trial& test, Lang lang) {
    Json object{{"name", test.test->name},
                {"verdict", judge::code_of(test.reported_verdict())},
                {"compared", test.output_was_checked()},
                {"cpu_seconds", rounded(test.run.cpu_seconds)},
                {"peak_bytes", test.run.peak_bytes}};
    if (!test.failed()) return object;
    object["text"] = verdict_text(test).in(lang);
    object.update(counterexample_of(test));
    return object;
}

// What an editor has room for.
constexpr std::size_t editor_height = 30;
constexpr std::size_t editor_width = 400;

Json json_of(const std::vector<Excerpt>& excerpts, Lang lang) {
    Json list = Json::array();
    for (const Excerpt& excerpt : excerpts) {
        Json lines = Json::array();
        for (const auto& [before, after, marked, remark] : excerpt.lines)
            lines.push_back({{"text", before}, {"differing", marked ? Json(after) : Json()}, {"remark", remark}});
        list.push_back({{"title", excerpt.title.in(lang)}, {"lines", std::move(lines)}});
    }
    return list;
}

std::string event_line(std::string_view event, const Json& fields) {
    Json object{{"event", event}};
    object.update(fields);
    return line_of(object);
}

Json json_of(const why::Location& location, Lang lang) {
    Json suspects = Json::array();
    for (const auto& [line, text, reason, partial_edit] : location.suspects)
        suspects.push_back({{"line", line},
                            {"text", text},
                            {"edit", location.repair.size() == 1 ? Json(location.repair.front().text) : Json()},
                            {"partial_edit", partial_edit ? Json(*partial_edit) : Json()},
                            {"code", reason.row->code},
                            {"reason", reason.text().in(lang)}});
    Json repair = Json::array();
    for (const auto& [line, text] : location.repair) repair.push_back({{"line", line}, {"edit", text}});
    const auto& pass = location.nearest_pass;
    return {{"why_seconds", rounded(location.seconds)},
            {"suspects", std::move(suspects)},
            {"repair", std::move(repair)},
            {"nearest_pass", pass ? Json{{"input", pass->input}, {"output", pass->run.output}} : Json()},
            {"other_failure", location.other_failure ? counterexample_of(*location.other_failure) : Json()}};
}

Json report_of(const check::Outcome& outcome, const Epilogue& epilogue, Lang lang) {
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
    const hunt::Tally& tally = outcome.tally;
    Json object{{"verdict", judge::code_of(outcome.verdict)},
                {"weak", !outcome.weaknesses().empty()},
                {"source", outcome.source.native()},
                {"problem", outcome.problem.empty() ? Json() : Json(outcome.problem)},
                {"format", outcome.format == format::Origin::none ? Json() : Json(format::code_of(outcome.format))},
                {"unread", outcome.unread},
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
        object.update(counterexample_of(trial));
        if (trial.trust.is_unsure()) object["question"] = trial.trust.doubt->question().in(lang);
        if (trial.shows_expected() && !trial.has_saved_answer() && outcome.reference)
            object["reference"] = {{"source", outcome.reference->native()},
                                   {"saved_answers", outcome.saved_answers},
                                   {"sanitized", trial.trust.sanitized},
                                   {"agreeing", trial.trust.agreeing}};
    }
    if (epilogue.location) object.update(json_of(*epilogue.location, lang));
    if (outcome.cases) {
        Json& cases = object["cases"] = Json::array();
        for (const judge::Trial& each : *outcome.cases) cases.push_back(case_of(each, lang));
    }
    return object;
}

} // namespace

std::string json_string(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string check_json(const check::Outcome& outcome, const Epilogue& epilogue, Lang lang) {
    return line_of(report_of(outcome, epilogue, lang));
}

std::string error_json(const fs::path& source, const Error& error, Lang lang) {
    return line_of({{"verdict", nullptr}, {"source", source.native()}, {"error", describe(error).in(lang)}});
}

std::string stage_event(const hunt::Progress& progress, std::string_view words) {
    // By hunt::Progress::Stage. Those from the diagnosis on all look for the cause.
    constexpr std::array names{"building", "testing", "hunting", "shrinking", "locating"};
    const auto index = std::min(static_cast<std::size_t>(progress.stage), names.size() - 1);
    return event_line("stage", {{"stage", names[index]}, {"text", words}});
}

std::string test_event(const judge::Trial& test, Lang lang) {
    return event_line("test", case_of(test, lang));
}

std::string counterexample_event(const judge::Trial& counterexample, Lang lang) {
    Json fields = counterexample_of(counterexample);
    fields["text"] = verdict_text(counterexample).in(lang);
    fields["excerpts"] = json_of(excerpts_of(counterexample, editor_height, editor_width, lang), lang);
    return event_line("counterexample", fields);
}

std::string result_event(const check::Outcome& outcome, const Epilogue& epilogue, Lang lang) {
    Json fields = report_of(outcome, epilogue, lang);
    if (const auto& found = outcome.counterexample) {
        fields["text"] = verdict_text(found->trial).in(lang);
        fields["excerpts"] = json_of(excerpts_of(found->trial, editor_height, editor_width, lang), lang);
    }
    if (epilogue.location)
        for (const auto& [title, excerpts] : other_inputs_of(*epilogue.location, editor_height, editor_width, lang))
            fields["other_inputs"].push_back({{"title", title.in(lang)}, {"excerpts", json_of(excerpts, lang)}});
    fields["logs"] = json_of(logs_of(outcome, editor_height, editor_width, lang), lang);
    Json& summary = fields["summary"] = Json::array();
    for (const SummaryLine& line : summary_of(outcome, epilogue.problem))
        summary.push_back({{"label", line.label.in(lang)}, {"text", line.text.in(lang)}});
    return event_line("result", fields);
}

std::string error_event(const Error& error, Lang lang) {
    Json fields{{"text", describe(error).in(lang)}};
    if (error.missing) fields["missing"] = {{"kind", error.missing->kind}, {"name", error.missing->name}};
    return event_line("error", fields);
}

} // namespace puri::report
