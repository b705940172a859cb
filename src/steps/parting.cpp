#include "steps/parting.hpp"

#include "steps/value_text.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::steps {
namespace {

constexpr std::size_t value_width = 40;

Message value_words(std::string_view value) {
    return has_value(value) ? verbatim(value_text(value, value_width)) : say("nothing", "없음");
}

Message printed_words(std::string_view printed) {
    return printed.empty() ? say("nothing", "없음") : verbatim('"' + visible_head(printed, value_width) + '"');
}

/// Compares two runs, step by step and in the order of time.
class Comparer {
public:
    Comparer(const Recording& own, const Recording& edited) : own_(own), edited_(edited) {}

    /// Of two steps of the same line.
    std::optional<Message> difference_at(std::size_t step) {
        const Step& ours = own_.steps[step];
        const Step& theirs = edited_.steps[step];
        for (const auto* changed : {&ours.changed, &theirs.changed})
            for (const std::size_t variable : *changed)
                if (auto difference = difference_in(variable, step)) return difference;
        if (value_json(ours.result) != value_json(theirs.result))
            return say("here it returned {}; with the edit it returns {}", "여기서 반환한 값: {}, 고친 코드에서는: {}",
                       value_words(ours.result), value_words(theirs.result));
        if (ours.printed != theirs.printed)
            return say("here it printed {}; with the edit it prints {}", "여기서 출력한 것: {}, 고친 코드에서는: {}",
                       printed_words(ours.printed), printed_words(theirs.printed));
        return std::nullopt;
    }

private:
    std::optional<Message> difference_in(std::size_t variable, std::size_t step) {
        if (variable >= std::min(own_.variables.size(), edited_.variables.size()) ||
            own_.variables[variable].name != edited_.variables[variable].name)
            return std::nullopt;
        const std::string_view ours = own_values_.value(variable, end_of(step));
        const std::string_view theirs = edited_values_.value(variable, end_of(step));
        // As JSON, an array that was only made larger is the same.
        if (ours == theirs || value_json(ours) == value_json(theirs)) return std::nullopt;
        const std::vector<Path> paths = differences(ours, theirs);
        const Path path = paths.size() == 1 && part_at(ours, paths[0]) != "?" ? paths[0] : Path();
        const std::string name = visible(own_.variables[variable].name) + path_text(ours, path);
        const Message now = value_words(part_at(ours, path));
        const Message other = value_words(part_at(theirs, path));
        if (!has_value(ours))
            return say("here `{}` got no value; with the edit it is {}",
                       "여기서 `{}`에는 값이 없지만, 고친 코드에서의 값: {}", name, other);
        if (std::ranges::count(own_.steps[step].changed, variable) == 0)
            return say("here `{}` stayed {}; with the edit it is {}",
                       "여기서 `{}`의 값은 그대로 {}, 고친 코드에서는 {}", name, now, other);
        return say("here `{}` became {}; with the edit it is {}", "여기서 `{}`의 값은 {}, 고친 코드에서는 {}", name,
                   now, other);
    }

    const Recording& own_;
    const Recording& edited_;
    Replay own_values_{own_.variables};
    Replay edited_values_{edited_.variables};
};

Message course_of(const Recording& run, std::size_t step) {
    if (step == run.steps.size()) return say("ends", "실행이 끝납니다");
    return say("goes on to line {}", "{}번 줄로 갑니다", run.line_of(step));
}

} // namespace

std::optional<Parting> parting_of(const Recording& own, const Recording& edited) {
    Comparer comparer(own, edited);
    const std::size_t shorter = std::min(own.steps.size(), edited.steps.size());
    std::size_t step = 0;
    for (; step < shorter && own.line_of(step) == edited.line_of(step); ++step)
        if (const auto difference = comparer.difference_at(step)) return Parting{step, *difference};
    const bool has_run_out =
        step == shorter && (own.is_cut || edited.is_cut || own.steps.size() == edited.steps.size());
    if (step == 0 || has_run_out) return std::nullopt;
    return Parting{step - 1, say("from here the program {}; with the edit it {}", "여기서 내 코드는 {}. 고친 코드는 {}",
                                 course_of(own, step), course_of(edited, step))};
}

} // namespace puri::steps
