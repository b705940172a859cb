// The usual ways in which a lone reference is wrong, though a judge has accepted it.
#include "judge/test_data.hpp"
#include "reference/references.hpp"
#include "spec/vary.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <bit>
#include <charconv>
#include <cmath>

namespace puri::reference {
namespace {

/// A number below this is no program's stand-in for "there is no way".
constexpr double least_infinity = 1e8;

/// The length from which the Thue-Morse word and its opposite have the same hash modulo 2^64, for any odd base.
constexpr std::size_t colliding_length = 1024;

std::size_t decimals_in(std::string_view number) {
    return contains(number, '.') ? number.size() - number.find('.') - 1 : 0;
}

bool is_minus_zero(std::string_view number) {
    return number.starts_with("-0") && number.find_first_not_of("0.", 1) == std::string_view::npos;
}

/// Its absolute value, which may be infinite. 0 for a word that is no number.
double size_of(std::string_view word) {
    double value = 0;
    const bool is_number = std::from_chars(word.begin(), word.end(), value).ptr == word.end();
    return is_number && !std::isnan(value) ? std::abs(value) : 0;
}

std::string without_list_signs(std::string_view text) {
    return filled(text, {{"[", " "}, {"]", " "}, {",", " "}});
}

bool has_word(std::string_view text, std::string_view word) {
    return std::ranges::count(split_words(without_list_signs(text)), word) > 0;
}

std::string sample_answers(const judge::Problem& problem) {
    std::string answers;
    for (const judge::Test& test : problem.tests)
        if (test.sample) answers += judge::answer_of(test).value_or("") + ' ';
    return answers;
}

/// As the value from which a program starts to look for a least or a greatest one: a million, say, or INT_MIN.
bool is_round_and_huge(std::string_view word) {
    const double size = size_of(word);
    const bool has_one_digit = std::ranges::count_if(word, [](char c) { return c >= '1' && c <= '9'; }) == 1;
    return size >= 1e6 && (has_one_digit || std::abs(size - std::exp2(std::round(std::log2(size)))) <= 1);
}

bool starts_with_thue_morse(std::string_view word) {
    if (word.size() < colliding_length || word[0] == word[1]) return false;
    for (std::size_t i = 0; i < colliding_length; ++i)
        if (word[i] != word[std::popcount(i) % 2]) return false;
    return true;
}

/// `input` with a few letters of its Thue-Morse words exchanged. Pieces that were equal mostly stay so, and those that
/// only had equal hashes no longer do.
std::string without_collisions(std::string input) {
    constexpr std::size_t piece = 256;
    const std::string words = filled(input, {{"\"", " "}, {",", " "}, {"[", " "}, {"]", " "}});
    for (const std::string_view word : split_words(words)) {
        if (!starts_with_thue_morse(word)) continue;
        char* const letters = input.data() + (word.data() - words.data());
        for (std::size_t at = 0; at + piece <= word.size(); at += piece) {
            std::swap(letters[at], letters[at + 1]);
            std::swap(letters[at + piece - 2], letters[at + piece - 1]);
        }
    }
    return input;
}

} // namespace

/// The outputs differ only in the last digit of reals, or in the sign of zero.
std::optional<Note> References::rounding(const judge::Trial& failure) const {
    constexpr std::size_t digits_of_a_double = 15;
    const auto* comparison = std::get_if<judge::Comparison>(&problem_.checking);
    if (comparison == nullptr || comparison->absolute_tolerance || comparison->relative_tolerance) return std::nullopt;
    const auto [expected, printed] = failure.differing_words();
    // Nobody means to print -0. So that is the solution's slip, unless the reference is a stranger's.
    if (is_minus_zero(printed) && !problem_.published) return std::nullopt;

    const std::size_t decimals = std::max(decimals_in(expected), decimals_in(printed));
    const bool are_written_alike =
        decimals_in(expected) == decimals_in(printed) || std::max(expected.size(), printed.size()) > digits_of_a_double;
    if (expected == printed || !are_written_alike) return std::nullopt;
    if (decimals == 0 && !is_minus_zero(expected) && !is_minus_zero(printed)) return std::nullopt;
    const double last_digit = decimals == 0 ? 0 : std::pow(0.1, static_cast<double>(decimals));
    const judge::Comparison within_last_digit{
        .unit = judge::Comparison::Unit::tokens, .absolute_tolerance = last_digit * 1.001, .relative_tolerance = 1e-15};
    if (judge::first_difference(*failure.expected, failure.run.output, within_last_digit)) return std::nullopt;
    return Note("last-digit", chosen_->name);
}

/// On an input with no answer, which a statement may rule out, a reference prints its "infinity". That shows as one
/// huge number that comes up on many inputs, while all other answers stay far below it. A real answer varies, and one
/// that is clamped has others close to it.
std::optional<Note> References::infinity(const judge::Trial& failure) const {
    constexpr std::uint64_t most_probes = 32;
    constexpr double most_seconds = 0.5;
    constexpr double far_below = 1.0 / 20;
    const std::string_view huge = failure.differing_words().first;
    if (size_of(huge) < least_infinity || has_word(failure.input, huge)) return std::nullopt;

    std::string answers = sample_answers(problem_);
    if (has_word(answers, huge)) return std::nullopt;

    double seconds = 0;
    for (std::uint64_t index = 0; index < most_probes && seconds < most_seconds; ++index) {
        const auto input = input_near(failure.input, index);
        if (!input || *input == failure.input || programs_.objection({*input}, run::never)) continue;
        const Answer near = answer(*input);
        seconds += near.cpu_seconds;
        answers += near.output.value_or("") + ' ';
    }
    answers = without_list_signs(answers);
    auto others = split_words(answers);
    const bool comes_again = std::erase(others, huge) > 0;
    const auto is_far_below = [&](std::string_view word) { return size_of(word) <= far_below * size_of(huge); };
    if (!comes_again || others.empty() || !std::ranges::all_of(others, is_far_below)) return std::nullopt;
    return Note("reference-infinite", chosen_->name, visible(huge));
}

/// The greatest of no values has no answer, unless the statement gives it one. Each program then prints what it started
/// from. A sample with the answer 0 shows that the statement does give one.
std::optional<Note> References::empty_case(const judge::Trial& failure) const {
    const auto [expected, printed] = failure.differing_words();
    const std::string answers = sample_answers(problem_);
    const bool has_statement = problem_.published || !trimmed(answers).empty();
    if (!has_statement || expected != "0" || !is_round_and_huge(printed) || has_word(answers, "0") ||
        has_word(failure.input, printed))
        return std::nullopt;
    return Note("answer-undefined", chosen_->name, visible(printed));
}

/// In turn, a small change to `input` and a new tiny input.
std::optional<std::string> References::input_near(std::string_view input, std::uint64_t index) const {
    const std::size_t generators = problem_.generators.size();
    spec::Random random(0, index);
    try {
        if (format_.spec && index % 2 == 0) return spec::mutate(format_.spec, input, random);
        if (format_.spec) return spec::Generator(format_.spec).generate({0, index, spec::Size::tiny}).text;
        if (generators > 0) return programs_.generate(index % generators, 0, index, run::never);
    } catch (const Error&) {
        return std::nullopt; // The spec allows nothing tiny, or the generator has crashed.
    }
    return std::nullopt;
}

/// An input that is made to break hashes may have broken the reference's. Its answer then changes without the
/// collisions.
std::optional<Note> References::collision(const judge::Trial& failure) const {
    const std::string control = without_collisions(failure.input);
    if (control == failure.input) return std::nullopt;
    const auto output = ask(control, run::never).output;
    if (output && accepts(failure, *output)) return std::nullopt;
    return Note("reference-collides", chosen_->name);
}

} // namespace puri::reference
