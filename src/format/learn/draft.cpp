#include "format/learn/draft.hpp"

#include "format/learn/pattern.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace puri::learn {
namespace {

Value tighter(std::string_view choice, const Value& old, const Value& bound) {
    if (!old.is_number()) return bound;
    if (old.most <= bound.least) return choice == "min" ? old : bound;
    if (bound.most <= old.least) return choice == "min" ? bound : old;
    return combined(choice, old, bound);
}

void narrow_range(Range& range, std::string_view sign, const Value& bound) {
    const Value step = constant(sign.size() == 1 ? 1 : 0);
    if (sign == "==") range = {bound, bound};
    if (sign.starts_with('<')) range.high = tighter("min", range.high, combined("-", bound, step));
    if (sign.starts_with('>')) range.low = tighter("max", range.low, combined("+", bound, step));
}

/// The last piece of varying length makes up what the others leave.
bool narrow_length(Item& item, std::string_view sign, Value bound) {
    Piece* varying = nullptr;
    for (Piece& piece : item.pieces)
        if (!piece.length.high.is_number() || piece.length.low.said() != piece.length.high.said()) varying = &piece;
    if (varying == nullptr) return true;
    for (const Piece& piece : item.pieces)
        if (&piece != varying) bound = combined("-", bound, piece.length.low);
    narrow_range(varying->length, sign, bound);
    return true;
}

void rename_in(Range& range, const std::string& name, std::string_view replacement) {
    for (Value* bound : {&range.low, &range.high}) bound->text = renamed(bound->text, name, replacement);
}

} // namespace

void Lines::end_line() {
    block.push_back({.items = std::exchange(line, {})});
    for (Part& part : std::exchange(waiting, {})) block.push_back(std::move(part));
}

Block Lines::finished() {
    if (!line.empty()) end_line();
    return std::move(block);
}

bool Lines::holds(int item) const {
    const auto has_it = [&](const std::vector<int>& items) { return std::ranges::count(items, item) > 0; };
    return has_it(line) || std::ranges::any_of(block, has_it, &Part::items);
}

std::string Draft::new_name(std::string_view wish) {
    const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    std::string stem(wish.begin(), std::ranges::find_if_not(wish, is_plain));
    while (stem.ends_with("_i") || stem.ends_with("_j") || stem.ends_with("_ij") || stem.ends_with('_'))
        stem.erase(stem.rfind('_'));
    if (stem.empty() || std::isalpha(static_cast<unsigned char>(stem[0])) == 0) stem = "x";
    return names_.take(stem);
}

Value Draft::add(Item item) {
    item.name = new_name(item.name);
    Value value = named(item.name, 0, 0);
    value.item = value.newest = static_cast<int>(format.items.size());
    value.dimensions = item.count ? 1 : 0;
    if (item.is_text()) value.kind = Value::Kind::word;
    lines.line.push_back(value.item);
    // The spec has no arithmetic on decimals.
    if (item.decimals) value = {};
    format.items.push_back(std::move(item));
    return refreshed(value);
}

Value Draft::refreshed(Value value) const {
    if (value.item < 0 || value.letters || value.kind != Value::Kind::number) return value;
    const Item& item = format.items[value.item];
    const Range range = value.is_length ? length_of(item) : item.range;
    value.least = range.low.least;
    value.most = range.high.is_number() ? range.high.most : usual_bound;
    return value;
}

bool Draft::narrow(std::string_view sign, const Value& subject, const Value& bound) {
    if (subject.item < first_own_item || subject.rough || subject.letters || subject.dimensions > 0) return false;
    Item& item = format.items[subject.item];
    if (subject.kind == Value::Kind::word && bound.kind == Value::Kind::literal && sign == "==") {
        item.choices = {bound.text};
        return true;
    }
    const bool known_by_then = bound.newest < subject.item && (bound.depth == 0 || lines.holds(subject.item));
    if (sign == "!=" || !subject.is_number() || !bound.is_number() || bound.rough || bound.summed_at || !known_by_then)
        return false;
    if (subject.is_length) return narrow_length(item, sign, bound);
    narrow_range(item.range, sign, bound);
    return true;
}

void Draft::narrow_letters(int item, const Letters& allowed) {
    for (Piece& piece : format.items[item].pieces)
        if ((piece.letters & allowed).any()) piece.letters &= allowed;
}

void Draft::add_array(Lines pass, const Value& count, const std::string& pass_name) {
    Item& item = format.items[pass.line[0]];
    // The spec has no array of pairs, so the first of each stands for all.
    const bool alone = pass.line.size() == 1 && !item.count;
    item.count = combined("*", item.count ? combined("*", count, *item.count) : count, constant(pass.line.size()));
    rename_in(item.range, pass_name, "i");
    for (Piece& piece : item.pieces) rename_in(piece.length, pass_name, "i");
    lines.line.push_back(pass.line[0]);
    std::erase_if(pass.waiting, [](const Part& part) { return part.kind != Part::Kind::require; });
    if (!alone) return;
    for (const Part& part : pass.waiting) {
        std::string& text = format.conditions[part.condition].text;
        text = renamed(text, item.name, fmt::format("{}[{}]", item.name, pass_name));
    }
    lines.add({.kind = Part::Kind::repeat, .blocks = {std::move(pass.waiting)}, .count = count, .pass = pass_name});
}

std::string Draft::plainest(int item) const {
    const Item& own = format.items[item];
    if (!own.choices.empty()) return own.choices[0];
    const Number most = own.range.high.is_number() ? own.range.high.most : 0;
    return constant(std::max(own.range.low.least, std::min<Number>(0, most))).said();
}

} // namespace puri::learn
