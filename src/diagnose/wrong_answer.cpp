// What a wrong output has in common with the expected one.

#include "diagnose/diagnose.hpp"
#include "run/languages/family.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::diagnose {
namespace {

std::string without_spaces(std::string text) {
    std::erase_if(text, is_space);
    return text;
}

std::optional<Note> about_form(const std::string& expected, const std::string& actual) {
    const std::string wanted = without_spaces(expected);
    const std::string printed = without_spaces(actual);
    if (printed.empty() && !wanted.empty()) return Note("no-output");
    if (wanted.empty() && !printed.empty()) return Note("empty-answer");
    if (expected == actual || lower_case(printed) != lower_case(wanted)) return std::nullopt;
    if (printed == wanted) return Note("spacing");
    return judge::first_difference(lower_case(expected), lower_case(actual)) ? Note("case-and-spacing")
                                                                             : Note("letter-case");
}

std::string_view word_at(std::string_view text, std::size_t offset) {
    const std::size_t begin = text.substr(0, offset).find_last_of(" \t\r\n") + 1;
    return text.substr(begin, text.find_first_of(" \t\r\n", begin) - begin);
}

bool looks_like_overflow(std::string_view expected, std::string_view actual) {
    const auto wanted = spec::parse_integer(expected);
    const auto printed = spec::parse_integer(actual);
    if (!wanted || !printed || *wanted == *printed) return false;
    const auto fits = [](std::int64_t value) { return value == static_cast<std::int32_t>(value); };
    const bool wraps = static_cast<std::uint32_t>(*wanted) == static_cast<std::uint32_t>(*printed);
    return wraps || (!fits(*wanted) && fits(*printed) && std::abs(*printed) > 1'000'000);
}

std::optional<Note> about_numbers(std::string_view expected, std::string_view actual, const run::Traits& language) {
    if (!language.long_integers && looks_like_overflow(expected, actual)) return Note("likely-overflow", expected);
    const bool decimals = contains(expected, '.') || contains(actual, '.');
    if (decimals &&
        !judge::first_difference(expected, actual, {.absolute_tolerance = 1e-4, .relative_tolerance = 1e-4}))
        return Note("close-numbers", visible_head(expected, 30), visible_head(actual, 30));
    return std::nullopt;
}

} // namespace

Notes wrong_answer(const run::Program& program, const judge::Trial& failure) {
    Notes notes;
    add(notes, about_form(*failure.expected, failure.run.output));
    if (const auto& at = failure.decision.difference)
        add(notes, about_numbers(word_at(*failure.expected, at->expected), word_at(failure.run.output, at->actual),
                                 program.language.family->traits));
    return notes;
}

} // namespace puri::diagnose
