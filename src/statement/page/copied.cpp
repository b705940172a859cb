// A browser copies each of AtCoder's formulas twice: first sign by sign, each on a line of its own, and then as it is
// drawn, with line breaks around its powers and subscripts.

#include "statement/page/copied.hpp"

#include "statement/phrases.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <unicode/unistr.h>

#include <algorithm>
#include <cstdint>
#include <span>

namespace puri::statement {
namespace {

using Views = std::span<const std::string_view>;

/// A sign as both copies of a formula have it. Zero for one that only one of them has.
char32_t common_form(char32_t sign) {
    constexpr char32_t first_styled = 0x1d400;
    constexpr char32_t last_styled = 0x1d6a3;
    if (sign >= first_styled && sign <= last_styled) {
        const char32_t place = (sign - first_styled) % 52;
        return place < 26 ? U'A' + place : U'a' + place - 26;
    }
    if (sign == U'ℎ') return U'h';
    if (sign == U'≠') return U'=';
    constexpr std::u32string_view unshared = U" \t\u00a0\u2005\u2009\u200a\u200b\u2061\u2062\u2063\ue020\u0338";
    return unshared.find(sign) == std::u32string_view::npos ? sign : 0;
}

/// Tells in constant time whether some lines are followed by the same signs. A fraction has them in another order.
class Signs {
public:
    explicit Signs(Views lines) {
        for (const std::string_view line : lines) {
            const auto wide = icu::UnicodeString::fromUTF8(line);
            for (std::int32_t at = 0; at < wide.length(); at = wide.moveIndex32(at, 1))
                if (const std::uint64_t sign = common_form(wide.char32At(at)); sign != 0)
                    sums_.push_back(sums_.back() + sign * sign * sign);
            starts_.push_back(sums_.size() - 1);
        }
    }

    bool come_again(std::size_t first_line, std::size_t end_line) const {
        const std::size_t begin = starts_[first_line];
        const std::size_t end = starts_[end_line];
        const std::size_t last = 2 * end - begin;
        return starts_[first_line + 1] > begin && last < sums_.size() &&
               sums_[end] - sums_[begin] == sums_[last] - sums_[end];
    }

private:
    std::vector<std::uint64_t> sums_{0};
    std::vector<std::size_t> starts_{0};
};

/// For each line, how many lines from there on are the first copy of a formula.
std::vector<std::size_t> first_copies(Views lines) {
    constexpr std::size_t most_signs = 200;
    constexpr std::size_t longest_sign = 30;
    const auto is_sign = [](std::string_view line) {
        return !line.empty() && line.size() <= longest_sign && (!line.ends_with(' ') || trimmed(line).empty());
    };
    // "Input" is followed by "Input is given".
    const auto is_heading = [](std::string_view line) { return Phrases::named("headings").whole(line).has_value(); };
    const Signs signs(lines);
    std::vector<std::size_t> lengths(lines.size());
    for (std::size_t first = 0; first < lines.size(); ++first)
        for (std::size_t end = first; end < std::min(lines.size(), first + most_signs) && is_sign(lines[end]); ++end)
            if (signs.come_again(first, end + 1) && !is_heading(lines[first])) lengths[first] = end + 1 - first;
    return lengths;
}

void add_prose(Views lines, std::vector<Line>& page) {
    const std::vector<std::size_t> copies = first_copies(lines);
    std::string text;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        at += copies[at];
        text.append(lines[at]) += '\n';
        // What stands in a power or a subscript is never the start of another formula.
        while (at + 2 < lines.size() && lines[at].ends_with(' ') && copies[at + 1] > 0 &&
               (lines[at + 2].starts_with(' ') || lines[at + 2] == "\u200b"))
            text.append(lines[++at]) += '\n';
    }
    // The innermost power or subscript is undone first, so each round undoes one level.
    for (int level = 0; level < 3; ++level) text = Phrases::named("drawn formulas").rewritten(std::move(text));
    text = filled(text, {{" \n", " "}, {"(\n", "("}});
    for (const std::string_view line : split_lines(text)) page.push_back({std::string(line)});
}

/// An explanation follows a sample's output with nothing between them, so it is told by its words. If that leaves a
/// doubt, no line is taken for the sample.
std::size_t sample_length(Views lines, bool is_output) {
    while (!lines.empty() && trimmed(lines.back()).empty()) lines = lines.first(lines.size() - 1);
    if (!is_output) return lines.size();
    const auto is_prose = [](std::string_view line) { return Phrases::named("explanations").whole(line).has_value(); };
    std::size_t end = std::ranges::find_if(lines, is_prose) - lines.begin();
    if (end == lines.size()) return end;
    // If the explanation starts with a formula, its first lines look like those of the output.
    const std::vector<std::size_t> copies = first_copies(lines);
    for (std::size_t first = 1; first < end; ++first)
        if (copies[first] > 0) return 0;
    const bool starts_a_sentence = Phrases::named("start of a sentence").whole(lines[end]).has_value();
    return starts_a_sentence || (lines[end].front() == '\xf0' && copies[end] > 0) ? end : 0;
}

} // namespace

std::vector<Line> lines_of_copy(std::string_view text) {
    const std::vector<std::string_view> lines = split_lines(text);
    const auto heading_of = [](std::string_view line) {
        const auto heading = Phrases::named("headings").whole(trimmed(line));
        return heading ? heading->meaning : "";
    };
    const auto starts_sample = [&](std::string_view line) { return heading_of(line).starts_with("sample"); };
    std::vector<Line> page;
    auto heading = std::ranges::find_if(lines, starts_sample);
    if (heading == lines.end())
        for (const std::string_view line : lines) page.push_back({std::string(line)});
    else
        add_prose({lines.begin(), heading}, page);
    while (heading != lines.end()) {
        page.push_back({std::string(*heading)});
        const auto next = std::find_if(heading + 1, lines.end(), starts_sample);
        const Views block(
            std::find_if(heading + 1, next, [](auto line) { return !is_among(line, "Copy") && !line.empty(); }), next);
        for (const std::string_view line : block.first(sample_length(block, heading_of(*heading) == "sample output")))
            page.push_back({std::string(line), true});
        heading = next;
    }
    return page;
}

} // namespace puri::statement
