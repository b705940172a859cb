#include "spec/writer.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace puri::spec {

Letters letters_from(char first, char last) {
    Letters letters;
    for (int c = std::max<int>(first, 0); c <= std::min<int>(last, 127); ++c) letters.set(c);
    return letters;
}

std::string item_text(std::string_view name, std::string_view domain, std::string_view count) {
    return count.empty() ? fmt::format("{}:{}", name, domain) : fmt::format("{}[{}]:{}", name, count, domain);
}

std::string range_text(std::string_view low, std::string_view high) {
    return fmt::format("{}..{}", low, high);
}

std::string real_text(std::string_view range, std::size_t decimals) {
    return fmt::format("real({},{})", range, decimals);
}

std::string literal_text(std::string_view text) {
    return fmt::format("\"{}\"", filled(text, {{"\\", "\\\\"}, {"\"", "\\\""}}));
}

std::string choice_text(std::span<const std::string> words) {
    std::vector<std::string> literals(words.size());
    std::ranges::transform(words, literals.begin(), literal_text);
    return fmt::format("{{{}}}", fmt::join(literals, ","));
}

std::string letters_text(const Letters& letters, std::string_view length) {
    constexpr int shortest_range = 4;
    const auto escaped = [](int c) {
        const auto letter = static_cast<char>(c);
        return contains("[]\\-\"", letter) ? std::string{'\\', letter} : std::string{letter};
    };
    std::string members;
    for (int first = ' '; first <= '~'; ++first) {
        if (!letters[first]) continue;
        int last = first;
        while (last < '~' && letters[last + 1]) ++last;
        members += escaped(first);
        if (last - first + 1 < shortest_range) continue;
        members += "-" + escaped(last);
        first = last;
    }
    return length == "1" ? fmt::format("[{}]", members) : fmt::format("[{}]{{{}}}", members, length);
}

std::string inner_number_text(std::string_view range) {
    return fmt::format("({})", range);
}

std::string group_text(std::span<const std::string> options, std::string_view passes) {
    const std::string group = fmt::format("({})", fmt::join(options, "|"));
    return passes == "1" ? group : fmt::format("{}{{{}}}", group, passes);
}

std::string binary_tree_text(std::string_view nodes, std::string_view range) {
    return fmt::format("binary_tree({},{})", nodes, range);
}

std::string ItemNames::take(std::string_view wishes) {
    constexpr std::string_view reserved = "i repeat until as either or and not require blank eof real min max abs len "
                                          "sum count distinct sorted increasing simple connected tree acyclic";
    for (int round = 1;; ++round)
        for (const std::string_view wish : split_words(wishes)) {
            std::string name = std::string(wish) + (round > 1 ? std::to_string(round) : "");
            if (!is_among(name, reserved) && taken_.insert(name).second) return name;
        }
}

void SpecWriter::line(std::span<const std::string> items, std::string_view comment) {
    add(items.empty() ? "blank" : fmt::to_string(fmt::join(items, " ")), comment);
}

void SpecWriter::require(std::string_view condition, std::string_view comment) {
    add(fmt::format("require {}", condition), comment);
}

void SpecWriter::repeat(std::string_view passes, const SpecWriter& body, std::string_view comment) {
    add(fmt::format("repeat {}", passes), comment);
    add_block(body);
}

void SpecWriter::either(std::span<const SpecWriter> branches) {
    add("either", "");
    for (const SpecWriter& branch : branches) {
        if (&branch != &branches.front()) lines_.back().code += " or";
        add_block(branch);
    }
}

std::string SpecWriter::text() const {
    constexpr std::size_t widest_aligned = 48;
    std::size_t width = 0;
    for (const Line& line : lines_) width = std::max(width, std::min(line.code.size(), widest_aligned));
    std::string text;
    for (const auto& [code, comment] : lines_)
        if (comment.empty())
            text += code + '\n';
        else if (split_words(code).empty())
            text += fmt::format("{}# {}\n", code, comment);
        else
            text += fmt::format("{:{}}  # {}\n", code, width, comment);
    return text;
}

void SpecWriter::add(std::string code, std::string_view comment) {
    lines_.push_back({std::move(code), visible(comment)});
}

void SpecWriter::add_block(const SpecWriter& body) {
    if (body.lines_.size() == 1 && body.lines_[0].comment.empty()) {
        lines_.back().code += fmt::format(" {{ {} }}", body.lines_[0].code);
        return;
    }
    lines_.back().code += " {";
    for (const auto& [code, comment] : body.lines_) lines_.push_back({"  " + code, comment});
    lines_.push_back({"}"});
}

} // namespace puri::spec
