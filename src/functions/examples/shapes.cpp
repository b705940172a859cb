#include "functions/examples/shapes.hpp"

#include "spec/number.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace puri::functions {
namespace {

/// Texts cut into parts.
using Rows = std::vector<Texts>;

bool is_sign(char c) {
    return !is_digit(c) && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z');
}

bool all_letters_are(const Texts& texts, bool (*test)(char)) {
    return std::ranges::all_of(texts, [&](std::string_view text) { return std::ranges::all_of(text, test); });
}

Numbers sizes_of(const auto& lists) {
    Numbers sizes;
    for (const auto& list : lists) sizes.push_back(std::ssize(list));
    return sizes;
}

bool are_equal(const Numbers& numbers) {
    return std::ranges::count(numbers, numbers[0]) == std::ssize(numbers);
}

/// Part number `first` of each row, and every `step`th after it.
Texts parts_at(const Rows& rows, std::size_t first, std::size_t step) {
    Texts parts;
    for (const Texts& row : rows)
        for (std::size_t at = first; at < row.size(); at += step) parts.push_back(row[at]);
    return parts;
}

/// Runs of letters and digits, and between each two of them a run of signs. Either end may be empty.
Texts runs_of(std::string_view text) {
    Texts runs;
    for (bool of_signs = false; !text.empty() || runs.size() % 2 == 0; of_signs = !of_signs) {
        runs.emplace_back(text.begin(), std::ranges::find_if(text, [&](char c) { return is_sign(c) != of_signs; }));
        text.remove_prefix(runs.back().size());
    }
    return runs;
}

/// Nothing unless all are written as an input writes numbers, or are digits with zeros in front.
std::optional<Numbers> numbers_in(const Texts& texts, bool are_padded) {
    Numbers numbers;
    for (std::string_view text : texts) {
        while (are_padded && text.size() > 1 && text[0] == '0' && is_digit(text[1])) text.remove_prefix(1);
        const auto number = spec::parse_integer(text);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

/// A choice among a few words, each of which came `times` times on average.
std::optional<std::string> few_words(const Texts& texts, std::size_t times) {
    constexpr std::size_t most_words = 6;
    const std::set<std::string> words(texts.begin(), texts.end());
    const auto is_letter = [](char c) { return !is_digit(c) && c != ' '; };
    if (words.size() > most_words || texts.size() < times * words.size() + (words.size() == 1 ? 1 : 0) ||
        std::ranges::max(sizes_of(texts)) < 2 || words.contains("") || words.contains("true") ||
        words.contains("false") || !all_letters_are(texts, is_letter))
        return std::nullopt;
    return spec::choice_text(std::vector(words.begin(), words.end()));
}

std::string run_shape(const Texts& texts) {
    constexpr std::int64_t most_digits = 18;
    const Numbers sizes = sizes_of(texts);
    if (const auto numbers = numbers_in(texts, false)) return spec::inner_number_text(guessed_range(*numbers));
    if (are_equal(sizes) && sizes[0] > 1 && sizes[0] <= most_digits && all_letters_are(texts, is_digit))
        return spec::inner_number_text(spec::range_text(std::string(sizes[0], '0'), std::string(sizes[0], '9')));
    if (const auto words = few_words(texts, 2)) return *words;
    const spec::Letters letters = guessed_letters(texts);
    if (!are_equal(sizes) || sizes[0] != 1) return spec::letters_text(letters, guessed_range(sizes));
    return letters.count() == 1 ? spec::literal_text(texts[0]) : spec::letters_text(letters, "1");
}

/// `15:00`, `15:00:30` or `2024.01.31`.
std::optional<std::string> time_or_date(const Rows& rows) {
    const Texts& first = rows[0];
    if (first.size() != 3 && first.size() != 5) return std::nullopt;
    const bool is_time = first[1] == ":";
    if (!is_time && first.size() != 5) return std::nullopt;
    std::string shape;
    for (std::size_t at = 0; at < first.size(); at += 2) {
        const Texts parts = parts_at(rows, at, first.size());
        const auto numbers = numbers_in(parts, true);
        const std::int64_t width = !is_time && at == 0 ? 4 : 2;
        if (!numbers || !are_equal(sizes_of(parts)) || std::ssize(parts[0]) != width) return std::nullopt;
        const auto [least, most] = std::ranges::minmax(*numbers);
        using Ends = std::pair<std::int64_t, std::int64_t>;
        const Ends usual = is_time   ? Ends{0, at == 0 && most <= 24 ? 23 : 59}
                           : at == 0 ? Ends{2000, 2030}
                                     : Ends{1, at == 2 ? 12 : 28};
        if (width == 4 && least < 1000) return std::nullopt;
        if (at > 0) shape += spec::literal_text(first[at - 1]);
        shape += spec::inner_number_text(spec::range_text(fmt::format("{:02}", std::min(least, usual.first)),
                                                          std::to_string(std::max(most, usual.second))));
    }
    return shape;
}

/// `first`, and then `next` as often as the longest row needs.
std::string repeated(const std::string& first, const std::string& next, const Rows& rows, std::int64_t parts_in_next) {
    const std::int64_t passes = (std::ranges::max(sizes_of(rows)) - 1) / parts_in_next;
    return first + spec::group_text({&next, 1}, guessed_range({0, passes}));
}

/// Words that signs divide in one way, as `15:00` and `a-b`, or sums such as `7+22*3`.
std::optional<std::string> shape_by_signs(const Texts& texts) {
    Rows rows;
    std::ranges::transform(texts, std::back_inserter(rows), runs_of);
    const std::size_t size = rows[0].size();
    const auto has_same_signs = [&](const Texts& row) {
        for (std::size_t at = 0; at < size && row.size() == size; ++at)
            if (at % 2 == 1 ? row[at] != rows[0][at] : row[at].empty() != rows[0][at].empty()) return false;
        return row.size() == size;
    };
    const bool are_alike = std::ranges::all_of(rows, has_same_signs);
    if (std::ranges::max(sizes_of(rows)) == 1 || all_letters_are(texts, is_sign)) return std::nullopt;
    if (auto time = are_alike ? time_or_date(rows) : std::nullopt) return time;
    if (are_alike && std::set(texts.begin(), texts.end()).size() > 1) {
        std::string shape;
        for (std::size_t at = 0; at < size; ++at)
            if (!rows[0][at].empty())
                shape += at % 2 == 1 ? spec::literal_text(rows[0][at]) : run_shape(parts_at(rows, at, size));
        return shape;
    }
    const Texts operands = parts_at(rows, 0, 2);
    const Texts signs = parts_at(rows, 1, 2);
    if (!numbers_in(operands, false) || std::ranges::max(sizes_of(signs)) > 1) return std::nullopt;
    return repeated(run_shape(operands), run_shape(signs) + run_shape(operands), rows, 2);
}

std::string word_shape(const Texts& words) {
    const auto shape = numbers_in(words, false) ? std::nullopt : shape_by_signs(words);
    return shape ? *shape : run_shape(words);
}

/// Rows of as many words, each place with a shape of its own.
std::string record_shape(const Rows& rows) {
    std::string shape;
    for (std::size_t at = 0; at < rows[0].size(); ++at)
        shape += (at == 0 ? "" : spec::literal_text(" ")) + word_shape(parts_at(rows, at, rows[0].size()));
    return shape;
}

/// Words with one space between them.
std::optional<std::string> sentence_shape(const Texts& texts) {
    const std::string space = spec::literal_text(" ");
    Rows rows;
    std::map<std::size_t, Rows> by_size;
    for (const std::string_view text : texts) {
        const Texts& words = rows.emplace_back(split_words(text));
        if (std::ssize(words) != std::ranges::count(text, ' ') + 1) return std::nullopt;
        by_size[words.size()].push_back(words);
    }
    const bool are_records = rows.size() >= 2 * by_size.size() + (by_size.size() > 1 ? 1 : 0);
    if (are_records && by_size.size() <= 2) {
        std::vector<std::string> options;
        options.reserve(by_size.size());
        for (const auto& [size, alike] : by_size) options.push_back(record_shape(alike));
        return options.size() == 1 ? options[0] : spec::group_text(options, "1");
    }
    const Texts signs = parts_at(rows, 1, 2);
    if (all_letters_are(signs, is_sign) &&
        std::ranges::all_of(rows, [](const Texts& row) { return row.size() % 2 == 1; })) {
        const std::string operand = word_shape(parts_at(rows, 0, 2));
        return repeated(operand, space + run_shape(signs) + space + operand, rows, 2);
    }
    const std::string word = word_shape(parts_at(rows, 0, 1));
    return repeated(word, space + word, rows, 1);
}

} // namespace

std::string guessed_range(const Numbers& seen) {
    const auto [least, most] = std::ranges::minmax(seen.empty() ? Numbers{1} : seen);
    if (least == 0 && most == 1 && seen.size() > 4) return spec::range_text("0", "1");
    const auto rounded = [](std::int64_t size) {
        std::int64_t bound = 10;
        while (bound < size && bound <= spec::greatest_value / 10) bound *= 10;
        return std::max(bound, size);
    };
    const std::int64_t low = least < 0 ? std::min(least, -rounded(-(least + 1))) : std::min<std::int64_t>(least, 1);
    return spec::range_text(std::to_string(low), std::to_string(rounded(most)));
}

spec::Letters guessed_letters(const Texts& texts) {
    const spec::Letters lower = spec::letters_from('a', 'z');
    spec::Letters seen;
    std::size_t total = 0;
    for (const std::string_view text : texts) {
        for (const char letter : text) seen.set(letter);
        total += text.size();
    }
    if (seen.none()) return lower;
    // A few letters that come often may well be all that there are. Lower-case ones seldom are.
    if (seen.count() <= 4 && total >= seen.count() * ((seen & ~lower).none() ? 8 : 2)) return seen;
    for (const spec::Letters& kind : {lower, spec::letters_from('A', 'Z'), spec::letters_from('0', '9')})
        if ((seen & kind).any()) seen |= kind;
    return seen;
}

std::optional<std::string> guessed_shape(const Texts& texts) {
    if (texts.empty() || std::ranges::min(sizes_of(texts)) == 0) return std::nullopt;
    if (std::ranges::any_of(texts, [](std::string_view text) { return contains(text, ' '); }))
        return all_letters_are(texts, is_sign) ? std::nullopt : sentence_shape(texts);
    if (auto shape = shape_by_signs(texts)) return shape;
    return std::set(texts.begin(), texts.end()).size() > 1 && !all_letters_are(texts, is_sign) ? few_words(texts, 3)
                                                                                               : std::nullopt;
}

} // namespace puri::functions
