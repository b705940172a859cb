#include "format/input_format.hpp"

#include "format/learn/learned.hpp"
#include "judge/generators.hpp"
#include "spec/infer.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace puri::format {
namespace {

Note about_unread(const std::vector<std::string>& promises, const std::string& shown_by) {
    constexpr std::size_t most_quoted = 5;
    const auto quoted = std::span(promises).first(std::min(promises.size(), most_quoted));
    return Note("promise-unread",
                fmt::format("\"{}\"{}", fmt::join(quoted, "\", \""), promises.size() > most_quoted ? ", …" : ""),
                shown_by);
}

bool holds_number_past(const std::string& answer, long double greatest) {
    const std::string spaced = filled(answer, {{"[", " "}, {",", " "}});
    return std::ranges::any_of(split_words(spaced), [&](std::string_view word) {
        return (is_digit(word[0]) || word[0] == '-') &&
               std::abs(std::strtold(std::string(word).c_str(), nullptr) + 0.5L) > greatest + 0.5L;
    });
}

} // namespace

std::string_view code_of(Origin origin) {
    switch (origin) {
    case Origin::written: return "written";
    case Origin::statement: return "statement";
    case Origin::validator: return "validator";
    default: return "samples";
    }
}

bool InputFormat::has_guesses() const {
    return spec::holds_guesses(text);
}

bool InputFormat::is_guesswork() const {
    return !has_validator &&
           (origin == Origin::samples || (origin == Origin::statement && (!sure_spec || !account.unread.empty())));
}

Notes InputFormat::caveats() const {
    Notes notes;
    if (!account.unread.empty()) add(notes, about_unread(account.unread, shown_by));
    if (account.has_guesses) add(notes, Note("bound-missing", shown_by));
    return notes;
}

std::optional<Note> InputFormat::doubt_about(const judge::Trial& failure) const {
    if (failure.test != nullptr) return std::nullopt;
    if (account.greatest_answer && failure.expected && holds_number_past(*failure.expected, *account.greatest_answer))
        return Note("answer-too-large", fmt::format("{:.0f}", *account.greatest_answer));
    if (origin == Origin::statement && !has_validator && !failure.is_given) {
        if (!account.unread.empty()) return about_unread(account.unread, shown_by);
        if (!sure_spec || spec::validate(sure_spec, failure.input)) return Note("bound-missing", shown_by);
    }
    if (is_guesswork() && !failure.is_given) return Note("validity-guessed");
    return assumptions.doubt_about(failure, spec);
}

InputFormat given_format(const judge::Problem& problem) {
    InputFormat format{.spec = judge::spec_of(problem), .has_generator = !problem.generators.empty()};
    if (!format.spec) return format;
    format.text = problem.spec->text;
    format.origin = problem.spec->account  ? Origin::statement
                    : format.has_guesses() ? Origin::samples
                                           : Origin::written;
    format.account = problem.spec->account.value_or(judge::StatementAccount());
    const std::string& origin = problem.spec->name;
    format.shown_by = visible(origin.starts_with("leetcode:") ? origin
                              : problem.name.empty()          ? ". --statement " + origin
                                                              : problem.name);
    if (!format.account.sure_spec.empty()) format.sure_spec = spec::parse(format.account.sure_spec);
    return format;
}

InputFormat format_of(const judge::Problem& problem, judge::Validators& validators) {
    InputFormat format = given_format(problem);
    if (learn::may_be_learned(problem)) {
        const std::string source = read_text(problem.validators[0].source.file);
        if (const std::string text = learn::learned_spec(source, validators); !text.empty())
            format = {Origin::validator, text, spec::parse(text, "learned spec"), format.has_generator};
        format.assumptions = Assumptions(source, problem, format.spec);
    }
    format.has_validator = !validators.working.empty();
    return format;
}

} // namespace puri::format
