#include "report/step_words.hpp"

#include "steps/value_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::report {

StepWords::StepWords(const steps::Walkthrough& walk)
    : run_(walk.run), lines_(split_lines(walk.source)), values_(walk.run.variables) {}

std::string StepWords::code(std::size_t step) const {
    const std::size_t line = run_.line_of(step);
    std::string text;
    for (const std::string_view word : split_words(line >= 1 && line <= lines_.size() ? lines_[line - 1] : ""))
        text.append(text.empty() ? "" : " ").append(word);
    return visible(text);
}

/// Empty if the whole value is new, or fits, or is a queue or the like, whose places mean little.
std::string StepWords::changed_parts(std::size_t step, std::size_t variable, std::size_t width) {
    const std::string_view value = values_.value(variable, steps::end_of(step));
    const steps::Parts parts = steps::parts_of(value);
    const bool fits = display_width(steps::value_text(value, width + 1)) <= width && parts.left_out == 0;
    if (fits || (parts.tag != "list" && !parts.has_keys())) return "";
    std::string text;
    for (const steps::Use& write : run_.steps[step].writes) {
        if (write.variable != variable || text.size() > 4 * width) continue;
        if (write.path.empty()) return "";
        text += (text.empty() ? "" : " ") + steps::path_text(value, write.path) + '=' +
                steps::value_text(steps::part_at(value, write.path), width);
    }
    return steps::fitted(text, width);
}

std::string StepWords::change(std::size_t step, std::size_t variable, std::size_t width) {
    const std::string parts = changed_parts(step, variable, width);
    return parts.empty() ? steps::value_text(values_.value(variable, steps::end_of(step)), width) : parts;
}

std::string StepWords::named_change(std::size_t step, std::size_t variable, std::size_t width) {
    const std::string name = visible(run_.variables[variable].name);
    const std::size_t room = std::max(width, display_width(name) + 6) - display_width(name) - 1;
    return name + (changed_parts(step, variable, room).empty() ? "=" : "") + change(step, variable, room);
}

/// Empty where the variable has no value.
std::string StepWords::use_text(const steps::Use& use, steps::Moment moment, std::size_t width) {
    const std::string_view value = values_.value(use.variable, moment);
    if (!steps::has_value(value)) return "";
    return visible(run_.variables[use.variable].name) + steps::path_text(value, use.path) + '=' +
           steps::value_text(steps::part_at(value, use.path), width);
}

std::vector<std::string> StepWords::reads(std::size_t step, std::size_t width) {
    std::vector<std::string> texts;
    for (const steps::Use& use : run_.steps[step].reads) texts.push_back(use_text(use, steps::start_of(step), width));
    std::erase(texts, "");
    return texts;
}

std::vector<std::string> StepWords::rewrites(std::size_t step, std::size_t width) {
    std::vector<std::string> texts;
    for (const steps::Use& use : run_.steps[step].writes) {
        const std::string before(values_.value(use.variable, steps::start_of(step)));
        const bool is_changed = std::ranges::count(run_.steps[step].changed, use.variable) > 0;
        if (!is_changed && before == values_.value(use.variable, steps::end_of(step)))
            texts.push_back(use_text(use, steps::end_of(step), width));
    }
    std::erase(texts, "");
    return texts;
}

std::vector<Message> StepWords::deeds(std::size_t step, std::size_t width) const {
    const steps::Step& own = run_.steps[step];
    std::vector<Message> texts;
    std::string_view printed = own.printed;
    if (printed.size() > 1 && printed.ends_with('\n')) printed.remove_suffix(1);
    if (!printed.empty()) texts.push_back(say("prints \"{}\"", "출력 \"{}\"", steps::fitted(printed, width)));
    if (!own.result.empty()) texts.push_back(say("returns {}", "반환 {}", steps::value_text(own.result, width)));
    return texts;
}

} // namespace puri::report
