#include "judge/comparison.hpp"

#include "judge/any_order.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace puri::judge {
namespace {

/// A word and the white space before it. At the end of an output the word is empty.
struct SpacedWord {
    std::string_view gap;
    std::string_view word;
};

SpacedWord take_word(std::string_view& rest) {
    std::size_t start = 0;
    while (start < rest.size() && is_space(rest[start])) ++start;
    std::size_t end = start;
    while (end < rest.size() && !is_space(rest[end])) ++end;
    const SpacedWord taken{rest.substr(0, start), rest.substr(start, end - start)};
    rest.remove_prefix(end);
    return taken;
}

/// How many bytes of whole steps the two outputs share. Most right outputs are the expected one to the byte.
std::size_t shared_steps(std::string_view expected, std::string_view actual) {
    constexpr std::size_t block = 4096;
    std::size_t same = 0;
    while (same + block < expected.size() && expected.substr(same, block) == actual.substr(same, block)) same += block;
    while (same > 0 && !is_space(expected[same - 1])) --same;
    while (same > 0 && is_space(expected[same - 1])) --same;
    return same;
}

/// Drops what the two texts start with alike, in whole characters.
void drop_shared_start(std::string_view& expected, std::string_view& actual, bool ignore_case) {
    const auto folded = [&](char c) { return ignore_case && c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    const auto continues = [](std::string_view text, std::size_t at) {
        return at < text.size() && (text[at] & 0xC0) == 0x80;
    };
    std::size_t same = std::ranges::mismatch(expected, actual, {}, folded, folded).in1 - expected.begin();
    while (same > 0 && (continues(expected, same) || continues(actual, same))) --same;
    expected.remove_prefix(same);
    actual.remove_prefix(same);
}

/// Drops as many line ends, with the white space before them, as both gaps hold.
void drop_shared_line_ends(std::string_view& expected, std::string_view& actual) {
    while (true) {
        const std::size_t in_expected = expected.find('\n');
        const std::size_t in_actual = actual.find('\n');
        if (in_expected == std::string_view::npos || in_actual == std::string_view::npos) return;
        expected.remove_prefix(in_expected + 1);
        actual.remove_prefix(in_actual + 1);
    }
}

bool within_tolerance(double expected, double actual, const Comparison& comparison) {
    const double allowed = std::max(comparison.absolute_tolerance.value_or(0),
                                    comparison.relative_tolerance.value_or(0) * std::abs(expected));
    // In binary, 1.01 - 1.00 is a little over 0.01.
    const double rounding = std::numeric_limits<double>::epsilon() * (std::abs(expected) + allowed);
    return std::abs(expected - actual) <= allowed + rounding;
}

// Each of the next two leaves its texts starting at the difference, if it finds one.

bool words_match(std::string_view& expected, std::string_view& actual, const Comparison& comparison) {
    if (expected == actual) return true;
    if (comparison.absolute_tolerance || comparison.relative_tolerance) {
        const auto wanted = finite_number(expected);
        const auto got = finite_number(actual);
        if (wanted && got) return within_tolerance(*wanted, *got, comparison);
    }
    drop_shared_start(expected, actual, comparison.ignore_case);
    return expected.empty() && actual.empty();
}

bool same_but_for_line_breaks(std::string_view expected, std::string_view actual) {
    const auto as_space = [](char c) { return c == '\n' ? ' ' : c; };
    // With the ends of its lines trimmed, a gap is its line breaks and what follows the last of them.
    const auto trimmed = [](std::string_view gap) {
        return std::string(std::ranges::count(gap, '\n'), ' ').append(gap.substr(gap.rfind('\n') + 1));
    };
    return std::ranges::equal(expected, actual, {}, as_space, as_space) || trimmed(expected) == trimmed(actual);
}

bool gaps_match(std::string_view& expected, std::string_view& actual, Comparison::Unit unit) {
    if (unit == Comparison::Unit::tokens || expected == actual) return true;
    if (unit == Comparison::Unit::spaces_as_line_breaks && same_but_for_line_breaks(expected, actual)) return true;
    if (unit != Comparison::Unit::tokens_and_spaces) drop_shared_line_ends(expected, actual);
    drop_shared_start(expected, actual, false);
    return expected.empty() && actual.empty();
}

bool is_real(std::string_view number) {
    return number.find_first_of(".eE") != std::string_view::npos;
}

/// LeetCode's tolerance, to which it also rounds its examples. It stops growing at a tenth, or it would hide the lost
/// half of 100000.5, until the rounding errors of a double are larger than that.
Comparison usual_tolerance(double expected) {
    return {.absolute_tolerance = std::clamp(1e-5 * std::abs(expected), 1e-5, 0.1), .relative_tolerance = 1e-11};
}

/// Languages differ in whether 1, 1.0 and true are the same. An integer must match exactly.
bool parts_match(std::string_view& expected, std::string_view& actual, const Comparison& comparison) {
    const auto as_number = [](std::string_view part) { return part == "true" ? "1" : part == "false" ? "0" : part; };
    const std::string_view wanted_text = as_number(expected);
    const std::string_view got_text = as_number(actual);
    const auto wanted = finite_number(wanted_text);
    const auto got = finite_number(got_text);
    if (!wanted || !got) return words_match(expected, actual, {});
    const bool is_given = comparison.absolute_tolerance || comparison.relative_tolerance;
    const bool may_be_fraction = is_real(wanted_text) || (is_real(got_text) && (is_given || comparison.has_fractions));
    const bool are_whole = *wanted == std::floor(*wanted) && *got == std::floor(*got);
    const bool is_rounded = is_real(wanted_text) && is_real(got_text) && std::abs(*wanted) > 1e12; // Whole by its size.
    if (may_be_fraction && (!are_whole || is_rounded))
        return within_tolerance(*wanted, *got, is_given ? comparison : usual_tolerance(*wanted));
    // Past 2^53 different integers have the same double.
    const auto digits = [](std::string_view text, double value) {
        return is_real(text) ? fmt::format("{:.0f}", value) : std::string(text);
    };
    return *wanted == *got && (*got == 0 || digits(wanted_text, *wanted) == digits(got_text, *got));
}

} // namespace

std::string_view take_part(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(", \t\r\n"), rest.size()));
    std::size_t end = std::max<std::size_t>(rest.find_first_of("[], \t\r\n"), 1);
    if (rest.starts_with('"')) {
        for (end = 1; end < rest.size() && rest[end] != '"';) end += rest[end] == '\\' ? 2 : 1;
        ++end;
    }
    const std::string_view part = rest.substr(0, end);
    rest.remove_prefix(part.size());
    return part;
}

std::optional<double> finite_number(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    double value = 0;
    const auto [end, failure] = std::from_chars(word.begin(), word.end(), value);
    if (failure != std::errc{} || end != word.end() || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::optional<Difference> first_difference(std::string_view expected, std::string_view actual,
                                           const Comparison& comparison) {
    const auto difference_at = [&](std::string_view in_expected, std::string_view in_actual) {
        return Difference{static_cast<std::size_t>(in_expected.data() - expected.data()),
                          static_cast<std::size_t>(in_actual.data() - actual.data())};
    };
    if (comparison.unit == Comparison::Unit::nothing || expected == actual) return std::nullopt;
    if (comparison.any_order != AnyOrder::none) return unordered_difference(expected, actual, comparison);
    const std::size_t same = comparison.unit == Comparison::Unit::values ? 0 : shared_steps(expected, actual);
    std::string_view rest_of_expected = expected.substr(same);
    std::string_view rest_of_actual = actual.substr(same);
    while (comparison.unit == Comparison::Unit::values) {
        std::string_view wanted = take_part(rest_of_expected);
        std::string_view got = take_part(rest_of_actual);
        if (wanted.empty() && got.empty()) return std::nullopt;
        if (!parts_match(wanted, got, comparison)) return difference_at(wanted, got);
    }
    while (true) {
        SpacedWord wanted = take_word(rest_of_expected);
        SpacedWord got = take_word(rest_of_actual);
        if (wanted.word.empty() != got.word.empty()) {
            drop_shared_line_ends(wanted.gap, got.gap);
            return wanted.word.empty() ? difference_at(wanted.gap, got.word) : difference_at(wanted.word, got.gap);
        }
        const bool ended = wanted.word.empty();
        if (ended && comparison.unit != Comparison::Unit::tokens_and_spaces) return std::nullopt;
        if (!gaps_match(wanted.gap, got.gap, comparison.unit)) return difference_at(wanted.gap, got.gap);
        if (ended) return std::nullopt;
        if (!words_match(wanted.word, got.word, comparison)) return difference_at(wanted.word, got.word);
    }
}

} // namespace puri::judge
