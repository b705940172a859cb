#include "report/json.hpp"
#include "report/walkthrough.hpp"
#include "steps/value_text.hpp"

#include <fmt/ranges.h>

#include <set>

namespace puri::report {
namespace {

std::string changed_json(const steps::Recording& run, steps::Replay& values, std::size_t step) {
    std::vector<std::string> members;
    std::set<std::string_view> names; // A parameter and a global may share one.
    for (const std::size_t variable : run.steps[step].changed)
        if (const std::string& name = run.variables[variable].name; names.insert(name).second)
            members.push_back(json_string(name) + ':' + steps::value_json(values.value(variable, steps::end_of(step))));
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

std::string hints_json(const Notes& hints, Lang lang) {
    std::vector<std::string> notes;
    for (const Note& hint : hints)
        notes.push_back(fmt::format(R"({{"code":"{}","text":{},"line":{}}})", hint.row->code,
                                    json_string(hint.text().in(lang)),
                                    hint.line ? std::to_string(*hint.line) : "null"));
    return fmt::format("[{}]", fmt::join(notes, ","));
}

} // namespace

void write_walkthrough_json(const steps::Walkthrough& walk, const Notes& hints, Lang lang,
                            const std::function<void(std::string_view)>& write) {
    constexpr std::size_t piece_bytes = 1 << 16;
    const steps::Recording& run = walk.run;
    steps::Replay values(run.variables);
    std::string text = R"({"steps":[)";
    for (std::size_t number = 0; number < run.steps.size(); ++number) {
        const steps::Step& step = run.steps[number];
        text += fmt::format(R"({}{{"line":{},"function":{},"depth":{},"changed":{},"printed":{}{}}})",
                            number > 0 ? "," : "", run.line_of(number), json_string(run.site_of(number).function),
                            step.depth, changed_json(run, values, number), json_string(step.printed),
                            step.result.empty() ? "" : R"(,"returned":)" + steps::value_json(step.result));
        if (text.size() > piece_bytes) write(std::exchange(text, ""));
    }
    const auto failing = walk.failing_step();
    write(text +
          fmt::format(R"(],"output":{},"cut":{},"differs":{},"failing_step":{},"notes":{}}})", json_string(walk.output),
                      run.is_cut, walk.differs, failing ? std::to_string(*failing) : "null", hints_json(hints, lang)) +
          '\n');
}

} // namespace puri::report
