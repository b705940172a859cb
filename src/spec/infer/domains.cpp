#include "spec/infer/column.hpp"
#include "spec/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <limits>
#include <set>

namespace puri::spec::infer {
namespace {

constexpr std::int64_t most_integer = std::numeric_limits<std::int64_t>::max();

struct Interval {
    std::int64_t low = 0;
    std::int64_t high = 0;
};

/// The least round number that is at least `value`, as a problem's statement would give it.
std::int64_t round_up(std::int64_t value) {
    if (value > 2'000'000'000 && value <= std::numeric_limits<std::int32_t>::max()) return (1LL << 31) - 1;
    for (std::int64_t power = 10;; power *= 10) {
        for (const std::int64_t factor : {1, 2, 3, 5})
            if (value <= factor * power) return factor * power;
        if (power > most_integer / 10) return most_integer;
    }
}

std::string written(std::int64_t value) {
    if (value == (1LL << 31) - 1) return "2^31-1";
    const std::string digits = std::to_string(value);
    const std::size_t kept = digits.find_last_not_of('0') + 1;
    const bool is_round = digits.size() - kept >= 4 && kept <= (value < 0 ? 2U : 1U);
    return is_round ? fmt::format("{}e{}", digits.substr(0, kept), digits.size() - kept) : digits;
}

/// A least or greatest value that occurs several times is probably the bound itself. Any other is widened.
Interval guessed_range(const std::vector<std::int64_t>& values, std::int64_t usual_low) {
    const auto [least, most] = std::ranges::minmax(values);
    if (least == most && values.size() >= 3) return {least, most};
    const auto stands = [&](std::int64_t extreme) {
        return values.size() >= 8 && std::ranges::count(values, extreme) > 1;
    };
    Interval range{least, stands(most) ? most : round_up(most)};
    if (least < 0 && least > -most_integer && !stands(least)) range.low = -round_up(-least);
    const bool low_by_luck = values.size() < (least == 2 ? 3U : 8U) || (least < most / 100 && !stands(least));
    if (least > 0 && low_by_luck) range.low = std::min(least, usual_low);
    return range;
}

/// `usual_low` is where such values mostly start, and `floor` the least that they can be.
Interval range_of(const std::vector<std::int64_t>& values, std::int64_t usual_low, std::int64_t floor,
                  Widening bounds) {
    if (bounds == Widening::guessed) return guessed_range(values, usual_low);
    const auto [least, most] = std::ranges::minmax(values);
    if (bounds == Widening::seen) return {least, most};
    return {std::min(least, floor), std::max(most, floor)};
}

std::string written(Interval range) {
    return range_text(written(range.low), written(range.high));
}

std::string integer_domain(const Column& column, Widening bounds) {
    const std::int64_t floor = column.role == Column::Role::header || column.least_as_count ? 1 : 0;
    Interval range = range_of(column.numbers, column.least_as_count.value_or(1), floor, bounds);
    if (column.above != nullptr && bounds != Widening::seen)
        range.low = std::min<std::int64_t>(std::ranges::min(column.numbers), 1);
    // A range that starts at l must reach as far as l does.
    if (column.below != nullptr && bounds == Widening::guessed)
        range.high = std::max(range.high, guessed_range(column.below->numbers, 1).high);
    const std::string low =
        column.below == nullptr ? written(range.low) : column.below->name + (column.never_at_below ? "+1" : "");
    const std::string high =
        column.above == nullptr ? written(range.high) : column.above->name + (column.from_zero ? "-1" : "");
    return range_text(low, high);
}

bool is_digits(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<std::string> real_domain(const Column& column, Widening bounds) {
    std::vector<std::int64_t> wholes;
    std::size_t places = 0;
    for (const std::string_view word : column.words) {
        const std::string_view whole = word.substr(0, word.find('.'));
        const std::string_view fraction = word.substr(std::min(word.size(), whole.size() + 1));
        const auto number = whole == "-0" ? 0 : parse_integer(whole);
        if (!number || whole.size() > 12 || (whole != word && !is_digits(fraction))) return std::nullopt;
        places = std::max(places, fraction.size());
        wholes.push_back(*number);
        if (fraction.find_first_not_of('0') != std::string_view::npos)
            wholes.push_back(*number + (word[0] == '-' ? -1 : 1));
    }
    if (places == 0) return std::nullopt;
    Interval range = range_of(wholes, 1, 0, bounds);
    if (std::ranges::max(wholes) == 1) range.high = 1;
    return real_text(written(range), places);
}

/// A choice of words, if the column has only a few distinct ones and they repeat, as commands do.
std::optional<std::string> choice_domain(const Column& column) {
    constexpr std::size_t most_choices = 8;
    std::set<std::string_view> distinct;
    for (const std::string_view word : column.words) {
        distinct.insert(word);
        if (distinct.size() > most_choices || word.size() > 16 || parse_integer(word)) return std::nullopt;
    }
    if (column.words.size() < 3 * distinct.size()) return std::nullopt;
    return choice_text(std::vector<std::string>(distinct.begin(), distinct.end()));
}

Letters letters_in(const Column& column, Widening bounds) {
    Letters seen;
    for (const std::string_view word : column.words)
        for (const unsigned char c : word) seen.set(c);
    // Capitals are often a few symbols, such as UDLR, so it takes more of them to suggest the alphabet.
    for (const auto& [alphabet, enough] :
         {std::pair(letters_from('a', 'z'), 3U), {letters_from('A', 'Z'), 7U}, {letters_from('0', '9'), 5U}})
        if (bounds == Widening::guessed && (seen & alphabet).count() >= enough) seen |= alphabet;
    // Only a class with a space takes the whole line.
    if (column.role == Column::Role::line) seen.set(' ');
    return seen;
}

std::vector<std::int64_t> lengths_in(const Column& column) {
    std::vector<std::int64_t> lengths;
    lengths.reserve(column.words.size());
    for (const std::string_view word : column.words) lengths.push_back(static_cast<std::int64_t>(word.size()));
    return lengths;
}

std::string text_domain(const Column& column, Widening bounds) {
    if (column.length != nullptr) return letters_text(letters_in(column, bounds), column.length->name);
    const Interval lengths = range_of(lengths_in(column), 1, 1, bounds);
    if (std::ranges::all_of(column.words, [](std::string_view word) { return is_digits(word) && word[0] != '0'; }))
        return letters_text(letters_from('1', '9'), "1") +
               letters_text(letters_from('0', '9'), written(Interval{lengths.low - 1, lengths.high - 1}));
    return letters_text(letters_in(column, bounds),
                        lengths.low == lengths.high ? written(lengths.low) : written(lengths));
}

} // namespace

std::string domain_of(const Column& column, Widening bounds) {
    if (!column.numbers.empty()) return integer_domain(column, bounds);
    if (column.length == nullptr && column.role != Column::Role::line) {
        if (auto real = real_domain(column, bounds)) return *real;
        if (auto choice = choice_domain(column)) return *choice;
    }
    return text_domain(column, bounds);
}

std::string range_of_passes(std::span<const std::size_t> passes, Widening bounds) {
    Interval range = range_of({passes.begin(), passes.end()}, 1, 1, bounds);
    if (bounds == Widening::guessed) range = {std::min<std::int64_t>(range.low, 1), round_up(range.high)};
    return written(range);
}

Message seen_in(const Column& column) {
    const auto extent = [](const std::vector<std::int64_t>& values) {
        const auto [least, most] = std::ranges::minmax(values);
        return least == most ? fmt::format("{}", least) : fmt::format("{}..{}", least, most);
    };
    if (!column.numbers.empty()) return verbatim(column.name + ' ' + extent(column.numbers));
    if (real_domain(column, Widening::seen)) return say("{} with decimals", "{} 실수", column.name);
    return say("{} of length {}", "{} 길이 {}", column.name, extent(lengths_in(column)));
}

} // namespace puri::spec::infer
