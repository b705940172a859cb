#include "format/learn/format.hpp"

#include "text/message.hpp"

#include <algorithm>
#include <cctype>

namespace puri::learn {
namespace {

std::string text_of(const Range& range) {
    const Value high = range.high.is_number() ? range.high : constant(std::max(range.low.most, usual_bound));
    return spec::range_text(range.low.said(), high.said());
}

std::string domain_text(const Item& item) {
    if (!item.choices.empty()) return spec::choice_text(item.choices);
    std::string text;
    for (const auto& [letters, length] : item.pieces) {
        const bool one_length = length.high.is_number() && length.low.said() == length.high.said();
        text += spec::letters_text(letters, one_length ? length.low.said() : text_of(length));
    }
    if (!text.empty()) return text;
    return item.decimals ? spec::real_text(text_of(item.range), *item.decimals) : text_of(item.range);
}

std::string text_of(const Item& item) {
    if (!item.fixed.empty()) return item.fixed;
    return spec::item_text(item.name, domain_text(item), item.count ? item.count->said() : "");
}

std::string passes_text(const Format& format, const Part& loop, const std::string& body) {
    const std::string count =
        loop.until.empty() ? loop.count.said()
                           : fmt::format("1..{:.0f} until {}", format.most_passes.value_or(usual_bound), loop.until);
    const bool uses_pass_number = !loop.pass.empty() && renamed(body, loop.pass, "") != body;
    return uses_pass_number ? count + " as " + loop.pass : count;
}

spec::SpecWriter written(const Format& format, const Block& block, const std::set<std::size_t>& chosen) {
    spec::SpecWriter writer;
    for (const Part& part : block) {
        std::vector<std::string> items;
        items.reserve(part.items.size());
        for (const int item : part.items) items.push_back(text_of(format.items[item]));
        std::vector<spec::SpecWriter> blocks;
        blocks.reserve(part.blocks.size());
        for (const Block& inner : part.blocks) blocks.push_back(written(format, inner, chosen));

        if (part.kind == Part::Kind::line) writer.line(items);
        if (part.kind == Part::Kind::either) writer.either(blocks);
        if (part.kind == Part::Kind::repeat && !blocks[0].empty())
            writer.repeat(passes_text(format, part, blocks[0].text()), blocks[0]);
        if (part.kind == Part::Kind::require && chosen.contains(part.condition))
            writer.require(format.conditions[part.condition].text, format.conditions[part.condition].comment);
    }
    return writer;
}

bool has_until(const Block& block) {
    return std::ranges::any_of(
        block, [](const Part& part) { return !part.until.empty() || std::ranges::any_of(part.blocks, has_until); });
}

} // namespace

Part Format::require(std::string text, bool stated, std::string comment) {
    conditions.push_back({std::move(text), stated, std::move(comment)});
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
    return written(format, format.body, chosen).text();
}

std::string renamed(std::string_view text, std::string_view name, std::string_view replacement) {
    std::string result;
    while (!text.empty()) {
        const auto end =
            std::ranges::find_if_not(text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
        const std::string_view word = text.substr(0, std::max<std::size_t>(end - text.begin(), 1));
        result += word == name ? replacement : word;
        text.remove_prefix(word.size());
    }
    return result;
}

} // namespace puri::learn
