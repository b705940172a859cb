// What a wrong output has in common with the expected one.

#include "hints/hints.hpp"
#include "languages/family.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace puri::hints {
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

bool looks_like_overflow(std::string_view expected, std::string_view actual) {
    const auto wanted = spec::parse_integer(expected);
    const auto printed = spec::parse_integer(actual);
    if (!wanted || !printed || *wanted == *printed) return false;
    const auto fits = [](std::int64_t value) { return value == static_cast<std::int32_t>(value); };
    const bool wraps = static_cast<std::uint32_t>(*wanted) == static_cast<std::uint32_t>(*printed);
    return wraps || (!fits(*wanted) && fits(*printed) && std::abs(*printed) > 1'000'000);
}

bool reads_after(const run::Code& code, std::string_view literal) {
    const auto offset = static_cast<std::size_t>(literal.data() - code.text().data());
    return std::ranges::any_of(code.tokens(), [&](std::string_view token) {
        return code.offset_of(token) > offset &&
               (token.starts_with("next") || token.starts_with("read") ||
                is_among(token, "input cin scanf scanf_s getline fgets gets getchar Scan"));
    });
}

/// Whether a text is written to ask for something.
bool asks(const run::Code& code, std::string_view literal, std::string_view shown) {
    const std::string lower = lower_case(shown);
    const bool sounds_so = contains(":?>", shown.back()) || contains(lower, "입력") || lower.starts_with("enter ") ||
                           lower.starts_with("input ");
    return code.before(literal).ends_with("input(") || (sounds_so && reads_after(code, literal));
}

std::optional<Note> find_prompt(const run::Code& code, const judge::Trial& failure) {
    constexpr std::size_t most_literals = 200; // Each costs a search through the outputs.
    const auto& literals = code.literals();
    for (const std::string_view literal : std::span(literals).first(std::min(literals.size(), most_literals))) {
        std::string_view shown = literal.substr(0, std::min(literal.find('\\'), literal.find('%')));
        shown = shown.substr(0, shown.find_last_not_of(' ') + 1);
        if (!shown.empty() && asks(code, literal, shown) &&
            (shown.size() > 1 || code.before(literal).ends_with("input(")) && contains(failure.run.output, shown) &&
            !contains(*failure.expected, shown))
            return Note("prompt", visible_head(shown, 40)).at(code.line_at(literal.data() - code.text().data()));
    }
    return std::nullopt;
}

bool is_negative_zero(std::string_view word) {
    return word.starts_with("-0") && word.find_first_not_of("0.", 1) == std::string_view::npos;
}

std::optional<Note> about_numbers(std::string_view expected, std::string_view actual, const run::Traits& language) {
    if (!language.long_integers && looks_like_overflow(expected, actual)) return Note("likely-overflow", expected);
    if (is_negative_zero(actual) && expected == actual.substr(1)) return Note("negative-zero", actual);
    const bool decimals = contains(expected, '.') || contains(actual, '.');
    if (decimals &&
        !judge::first_difference(expected, actual, {.absolute_tolerance = 1e-4, .relative_tolerance = 1e-4}))
        return Note("close-numbers", visible_head(expected, 30), visible_head(actual, 30));
    return std::nullopt;
}

} // namespace

Notes wrong_answer(const run::Program& program, const judge::Trial& failure) {
    const run::Traits& language = program.language.family->traits;
    const run::Code code(*program.text, language.quoting);
    Notes notes;
    add(notes, find_prompt(code, failure));
    if (failure.run.output.empty() && !program.source.function) add(notes, never_called(code, language));
    add(notes, about_form(*failure.expected, failure.run.output));
    const auto [expected, printed] = failure.differing_words();
    add(notes, about_numbers(expected, printed, language));
    return notes;
}

std::optional<Note> other_order(const judge::Trial& failure) {
    if (failure.run.remark) return std::nullopt;           // The cause is known.
    if (!failure.decision.difference) return std::nullopt; // A checker has rejected it.
    const auto items_of = [](std::string text) {
        if (text.starts_with('[')) std::ranges::replace_if(text, [](char c) { return contains("[],", c); }, ' ');
        return text;
    };
    const std::string expected = items_of(*failure.expected);
    const std::string actual = items_of(failure.run.output);
    const auto wanted = split_words(expected);
    const auto printed = split_words(actual);
    const auto sorted = [](std::vector<std::string_view> words) {
        std::ranges::sort(words);
        return words;
    };
    if (wanted != printed && wanted.size() == printed.size() && sorted(wanted) == sorted(printed))
        return Note("several-answers");
    return std::nullopt;
}

Note same_answer(std::string_view answer) {
    return Note("same-answer", visible_head(answer.substr(0, answer.find_last_not_of("\r\n") + 1), 40));
}

std::optional<Note> never_called(const run::Code& code, const run::Traits& language) {
    for (const std::string name : {"main", "solution", "solve", "sol", "Solution"}) {
        if ((name == "main" && language.calls_main) || std::ranges::count(code.tokens(), name) != 1) continue;
        const auto line = code.line_of(name == "Solution" ? "class Solution" : name + "(");
        if (line) return Note("never-called", name).at(line);
    }
    return std::nullopt;
}

} // namespace puri::hints
