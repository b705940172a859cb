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

    /// What a step of a new line changes, which comes before the own run's `step`.
    std::optional<Message> effect_of_new(std::size_t step, std::size_t new_step) {
        for (const std::size_t variable : edited_.steps[new_step].changed)
            if (const auto found = difference_in(variable, start_of(step), end_of(new_step)))
                return say("as this line begins, `{}` is {}; with the edit it is {}",
                           "이 줄을 시작할 때 `{}`의 값은 {}, 고친 코드에서는 {}", found->name, found->ours,
                           found->theirs);
        return std::nullopt;
    }

    /// Of two steps of the same line.
    std::optional<Message> difference_at(std::size_t step, std::size_t their_step) {
        const Step& ours = own_.steps[step];
        const Step& theirs = edited_.steps[their_step];
        for (const auto* changed : {&ours.changed, &theirs.changed})
            for (const std::size_t variable : *changed)
                if (const auto found = difference_in(variable, end_of(step), end_of(their_step)))
                    return in_words(*found, std::ranges::count(ours.changed, variable) > 0);
        if (value_json(ours.result) != value_json(theirs.result))
            return say("here it returned {}; with the edit it returns {}", "여기서 반환한 값: {}, 고친 코드에서는: {}",
                       value_words(ours.result), value_words(theirs.result));
        if (ours.printed != theirs.printed)
            return say("here it printed {}; with the edit it prints {}", "여기서 출력한 것: {}, 고친 코드에서는: {}",
                       printed_words(ours.printed), printed_words(theirs.printed));
        return std::nullopt;
    }

private:
    struct Difference {
        std::string name;
        Message ours;
        Message theirs;
        bool has_own_value = false;
    };

    static Message in_words(const Difference& found, bool has_changed) {
        const auto& [name, ours, theirs, has_own_value] = found;
        if (!has_own_value)
            return say("here `{}` got no value; with the edit it is {}",
                       "여기서 `{}`에는 값이 없지만, 고친 코드에서의 값: {}", name, theirs);
        if (!has_changed)
            return say("here `{}` stayed {}; with the edit it is {}",
                       "여기서 `{}`의 값은 그대로 {}, 고친 코드에서는 {}", name, ours, theirs);
        return say("here `{}` became {}; with the edit it is {}", "여기서 `{}`의 값은 {}, 고친 코드에서는 {}", name,
                   ours, theirs);
    }

    std::optional<Difference> difference_in(std::size_t variable, Moment moment, Moment their_moment) {
        if (variable >= std::min(own_.variables.size(), edited_.variables.size()) ||
            own_.variables[variable].name != edited_.variables[variable].name)
            return std::nullopt;
        const std::string_view ours = own_values_.value(variable, moment);
        const std::string_view theirs = edited_values_.value(variable, their_moment);
        // As JSON, an array that was only made larger is the same.
        if (ours == theirs || value_json(ours) == value_json(theirs)) return std::nullopt;
        const std::vector<Path> paths = differences(ours, theirs);
        const Path path = paths.size() == 1 && part_at(ours, paths[0]) != "?" ? paths[0] : Path();
        return Difference{visible(own_.variables[variable].name) + path_text(ours, path),
                          value_words(part_at(ours, path)), value_words(part_at(theirs, path)), has_value(ours)};
    }

    const Recording& own_;
    const Recording& edited_;
    Replay own_values_{own_.variables};
    Replay edited_values_{edited_.variables};
};

Message course_to(std::optional<std::size_t> line) {
    if (!line) return say("ends", "실행이 끝납니다");
    return line == 0U ? say("runs the new line", "새로 넣은 줄을 실행합니다")
                      : say("goes on to line {}", "{}번 줄로 갑니다", *line);
}

} // namespace

std::optional<Parting> parting_of(const Recording& own, const Recording& edited,
                                  std::span<const std::size_t> old_lines) {
    const auto our_line = [&](std::size_t step) {
        return step < own.steps.size() ? std::optional(own.line_of(step)) : std::nullopt;
    };
    const auto their_line = [&](std::size_t step) {
        const bool exists = step < edited.steps.size() && edited.line_of(step) < old_lines.size();
        return exists ? std::optional(old_lines[edited.line_of(step)]) : std::nullopt;
    };
    Comparer comparer(own, edited);
    std::size_t ours = 0;
    std::size_t theirs = 0;
    for (; our_line(ours) && their_line(theirs); ++theirs) {
        if (their_line(theirs) == 0U && edited.steps[theirs].printed.empty()) {
            if (const auto effect = comparer.effect_of_new(ours, theirs)) return Parting{ours, *effect};
            continue;
        }
        if (our_line(ours) != their_line(theirs)) break;
        if (const auto difference = comparer.difference_at(ours, theirs)) return Parting{ours, *difference};
        ++ours;
    }
    const bool has_run_out = (!our_line(ours) && own.is_cut) || (!their_line(theirs) && edited.is_cut);
    if (ours == 0 || has_run_out || our_line(ours) == their_line(theirs)) return std::nullopt;
    return Parting{ours - 1, say("from here the program {}; with the edit it {}", "여기서 내 코드는 {}. 고친 코드는 {}",
                                 course_to(our_line(ours)), course_to(their_line(theirs)))};
}

} // namespace puri::steps
