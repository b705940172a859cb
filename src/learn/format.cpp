#include "learn/format.hpp"

#include "text/message.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace puri::learn {
namespace {

bool is_alphanumeric(int c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0;
}

std::string range_text(const Range& range) {
    const Value high = range.high.is_number() ? range.high : constant(std::max(range.low.most, usual_bound));
    return range.low.said() + ".." + high.said();
}

std::string class_text(const Letters& letters) {
    const auto escaped = [](int c) {
        const auto letter = static_cast<char>(c);
        return contains("[]\\-\"", letter) ? std::string{'\\', letter} : std::string{letter};
    };
    std::string text;
    for (int first = ' '; first <= '~'; ++first) {
        if (!letters[first]) continue;
        int last = first;
        while (last < '~' && letters[last + 1]) ++last;
        text += escaped(first);
        if (last < first + 3) continue;
        text += "-" + escaped(last);
        first = last;
    }
    return "[" + text + "]";
}

std::string domain_text(const Item& item) {
    std::string text;
    for (const std::string& choice : item.choices) text += (text.empty() ? "" : ",") + as_literal(choice);
    if (!text.empty()) return "{" + text + "}";
    for (const auto& [letters, length] : item.pieces) {
        const bool one_length = length.high.is_number() && length.low.said() == length.high.said();
        const std::string times = one_length ? length.low.said() : range_text(length);
        text += class_text(letters) + (times == "1" ? "" : "{" + times + "}");
    }
    if (!text.empty()) return text;
    return item.decimals ? fmt::format("real({},{})", range_text(item.range), *item.decimals) : range_text(item.range);
}

class Writer {
public:
    Writer(const Format& format, const std::set<std::size_t>& chosen) : format_(format), chosen_(chosen) {}

    std::string block(const Block& parts) const {
        std::string text;
        for (const Part& part : parts) text += statement(part);
        return text;
    }

private:
    std::string statement(const Part& part) const {
        if (part.kind == Part::Kind::line) return line(part.items) + "\n";
        if (part.kind == Part::Kind::repeat) return repeat(part);
        if (part.kind == Part::Kind::require)
            return chosen_.contains(part.condition) ? "require " + format_.conditions[part.condition].text + "\n" : "";
        std::string text;
        for (const Block& branch : part.blocks) text += (text.empty() ? "either " : " or ") + braced(block(branch));
        return text + "\n";
    }

    std::string line(const std::vector<int>& items) const {
        std::vector<std::string> words;
        for (const int index : items) {
            const Item& item = format_.items[index];
            const std::string count = item.count ? "[" + item.count->said() + "]" : "";
            words.push_back(item.fixed.empty() ? item.name + count + ":" + domain_text(item) : item.fixed);
        }
        return words.empty() ? "blank" : fmt::to_string(fmt::join(words, " "));
    }

    std::string repeat(const Part& loop) const {
        const std::string body = block(loop.blocks[0]);
        if (body.empty()) return "";
        const std::string count =
            loop.until.empty()
                ? loop.count.said()
                : fmt::format("1..{:.0f} until {}", format_.most_passes.value_or(usual_bound), loop.until);
        const bool counts_passes = !loop.pass.empty() && renamed(body, loop.pass, "") != body;
        return fmt::format("repeat {}{} {}\n", count, counts_passes ? " as " + loop.pass : "", braced(body));
    }

    static std::string braced(const std::string& body) {
        const auto lines = split_lines(body);
        if (lines.size() == 1) return fmt::format("{{ {} }}", lines[0]);
        return fmt::format("{{\n  {}\n}}", fmt::join(lines, "\n  "));
    }

    const Format& format_;
    const std::set<std::size_t>& chosen_;
};

bool has_until(const Block& block) {
    return std::ranges::any_of(
        block, [](const Part& part) { return !part.until.empty() || std::ranges::any_of(part.blocks, has_until); });
}

} // namespace

Part Format::require(std::string text, bool stated) {
    conditions.push_back({std::move(text), stated});
    return {.kind = Part::Kind::require, .condition = conditions.size() - 1};
}

bool Format::has_open_bounds() const {
    const auto is_open = [](const Item& item) {
        if (!item.is_text()) return !item.range.high.is_number();
        return std::ranges::any_of(item.pieces, [](const Piece& piece) { return !piece.length.high.is_number(); });
    };
    return (!most_passes && has_until(body)) ||
           std::ranges::any_of(items, [&](const Item& item) { return item.fixed.empty() && is_open(item); });
}

std::string spec_text(const Format& format, const std::set<std::size_t>& chosen) {
    return Writer(format, chosen).block(format.body);
}

std::string renamed(std::string_view text, std::string_view name, std::string_view replacement) {
    std::string result;
    while (!text.empty()) {
        const auto end = std::ranges::find_if_not(text, [](char c) { return is_alphanumeric(c) || c == '_'; });
        const std::string_view word = text.substr(0, std::max<std::size_t>(end - text.begin(), 1));
        result += word == name ? replacement : word;
        text.remove_prefix(word.size());
    }
    return result;
}

} // namespace puri::learn
