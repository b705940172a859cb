#include "spec/shrink/axis.hpp"

namespace puri::spec {
namespace {

/// A longer axis is a bound on values rather than a number of things.
constexpr std::int64_t longest_axis = 100'000'000;

bool is_single_integer(const Field& field) {
    return field.role == Field::Role::single && field.type == Type::integer;
}

bool varies(const Piece& piece) {
    return !piece.length.single;
}

} // namespace

Links::Links(const Syntax& syntax) : syntax_(syntax), links_(syntax.fields.size()) {
    for (FieldId id = 1; id < links_.size(); ++id) link_counts(id);
    for (FieldId id = 1; id < links_.size(); ++id) link_pointer(id);
    for (FieldId id = 1; id < links_.size(); ++id) {
        const Field& field = syntax.fields[id];
        const bool ends_by_itself =
            field.role == Field::Role::repeat
                ? !field.statement->passes.single
                : std::ranges::any_of(field.items, [](const Item* item) {
                      return !item->domain.is_compound() && std::ranges::any_of(item->domain.pieces, varies);
                  });
        if (ends_by_itself || is_count(id) || !links_[id].pointers.empty()) owners_.push_back(id);
    }
}

void Links::link_counts(FieldId id) {
    const auto link = [&](const Expr& length, std::vector<FieldId> Link::* kind) {
        for (const FieldId count : length.reads) {
            auto& governed = links_[count].*kind;
            if (is_single_integer(syntax_.fields[count]) && std::ranges::count(governed, id) == 0)
                governed.push_back(id);
        }
    };
    const Field& field = syntax_.fields[id];
    if (field.role == Field::Role::repeat && field.statement->passes.single)
        link(field.statement->passes.low, &Link::lists);
    for (const Item* item : field.items) {
        if (item->count) link(*item->count, &Link::lists);
        for (const Piece& piece : item->domain.pieces)
            if (!varies(piece) && !item->domain.is_compound()) link(piece.length.low, &Link::texts);
    }
}

void Links::link_pointer(FieldId id) {
    const Field& field = syntax_.fields[id];
    if (field.items.empty() || field.type != Type::integer || is_count(id)) return;
    const Item& item = *field.items[0];
    // `p[n]:1..i` points into its own array.
    const Expr& top = item.count && item.domain.range.high.depends_on(id) ? *item.count : item.domain.range.high;
    const auto bound =
        std::ranges::find_if(top.reads, [&](FieldId read) { return is_single_integer(syntax_.fields[read]); });
    if (bound == top.reads.end() || *bound > id) return;
    links_[id].target = links_[*bound].target.value_or(*bound);
    links_[*links_[id].target].pointers.push_back(id);
}

FieldId Links::list_of(FieldId id) const {
    return syntax_.fields[id].is_list() ? id : syntax_.fields[id].loops.back();
}

bool Links::is_plain_number(FieldId id) const {
    const Field& field = syntax_.fields[id];
    return field.type == Type::integer && !field.items.empty() && !is_count(id) && !links_[id].target &&
           links_[id].pointers.empty() && !field.has_form(Item::Form::tree_depths);
}

std::size_t Links::axes_of(const Tree& tree, FieldId owner) const {
    return syntax_.fields[owner].role == Field::Role::repeat ? tree[owner].spans.size() : tree[owner].size;
}

Cell Links::pass_of(const Tree& tree, Cell count) const {
    const auto& spans = tree[count.field].spans;
    const auto pass = std::ranges::upper_bound(spans, count.entry, {}, &Span::end);
    return {syntax_.fields[count.field].loops.back(), static_cast<std::size_t>(pass - spans.begin())};
}

/// The letters of a text without the constant pieces around those that `count` governs, or that vary by themselves.
Strip Links::letters_of(const Tree& tree, Cell text, std::optional<FieldId> count) const {
    Strip strip{text.field, tree[text.field].start(text.entry), tree[text.field].text(text.entry).size(), true};
    bool before = true;
    for (const Piece& piece : syntax_.fields[text.field].items[0]->domain.pieces) {
        const Expr& length = piece.length.low;
        if (count ? length.depends_on(*count) : varies(piece)) before = false;
        if (varies(piece) || length.op != Op::number) continue;
        const auto fixed = static_cast<std::size_t>(std::min<Wide>(length.number.units, strip.size));
        strip.size -= fixed;
        strip.begin += before ? fixed : 0;
    }
    return strip;
}

Axis Links::axis(const Tree& tree, FieldId owner, std::size_t index) const {
    const Column& column = tree[owner];
    if (syntax_.fields[owner].role == Field::Role::repeat)
        return {{}, column.spans[index].size(), {{owner, column.spans[index].begin, column.spans[index].size()}}};
    if (column.holds_text) {
        const Strip letters = letters_of(tree, {owner, index}, std::nullopt);
        return {{}, letters.size, {letters}};
    }
    const std::int64_t count = column.values[index];
    if (count <= 0 || count > (is_count(owner) ? longest_axis : longest_axis / 100)) return {};
    Axis axis{Cell{owner, index}, static_cast<std::size_t>(count)};
    const Cell pass = pass_of(tree, *axis.count);
    for (const FieldId list : links_[owner].lists) {
        const FieldId loop = syntax_.fields[list].loops.back();
        const auto one = static_cast<std::uint32_t>(pass.entry);
        const Span passes = loop == pass.field ? Span{one, one + 1} : entries_within(syntax_, tree, loop, pass);
        for (const Span& span : std::span(tree[list].spans).subspan(passes.begin, passes.size()))
            axis.strips.push_back({list, span.begin, span.size()});
    }
    for (const FieldId text : links_[owner].texts) {
        const Span entries = entries_within(syntax_, tree, text, pass);
        for (std::size_t entry = entries.begin; entry < entries.end; ++entry)
            axis.strips.push_back(letters_of(tree, {text, entry}, owner));
    }
    for (const FieldId pointer : links_[owner].pointers) {
        const Span entries = entries_within(syntax_, tree, pointer, pass);
        axis.pointers.push_back({pointer, entries.begin, entries.size()});
        const Expr& low = syntax_.fields[pointer].items[0]->domain.range.low;
        if (low.op == Op::number && low.number == Number{}) axis.base = 0;
    }
    return axis;
}

std::vector<Axis> Links::holders(const Tree& tree, const Axis& axis) const {
    std::vector<Axis> found;
    if (axis.pointers.empty()) return found;
    const Cell pass = pass_of(tree, *axis.count);
    for (const FieldId owner : owners_) {
        const Field& field = syntax_.fields[owner];
        const auto holds = [&](const Strip& pointers) {
            return list_of(pointers.field) == owner ||
                   std::ranges::count(links_[owner].lists, list_of(pointers.field)) > 0;
        };
        if (owner == axis.count->field || field.loops.back() != pass.field ||
            !std::ranges::any_of(axis.pointers, holds))
            continue;
        const Span own = tree[owner].spans[pass.entry];
        if (own.present)
            found.push_back(this->axis(tree, owner, field.role == Field::Role::repeat ? pass.entry : own.begin));
    }
    return found;
}

void drop(Edit& edit, const Axis& axis, const Marks& marks, std::optional<FieldId> spared) {
    if (axis.count) edit.tree[axis.count->field].values[axis.count->entry] -= std::ranges::count(marks, true);
    for (const Strip& strip : axis.strips) {
        if (strip.field == spared) continue;
        // A list of n-1 has nothing for the first place; one of 2n has two entries for each.
        const std::size_t missing = axis.length - std::min(axis.length, strip.size);
        const std::size_t each = std::max<std::size_t>(strip.size / axis.length, 1);
        for (std::size_t i = 0; i < strip.size; ++i) {
            if (const std::size_t place = i / each + missing; place >= axis.length || !marks[place]) continue;
            if (strip.letters)
                edit.tree[strip.field].letters[strip.begin + i] = Edit::gone_letter;
            else
                edit.source(strip.field, strip.begin + i) = Edit::gone;
        }
    }
}

std::optional<std::size_t> place_named(const Axis& axis, std::int64_t value) {
    if (value < axis.base || value - axis.base >= static_cast<std::int64_t>(axis.length)) return std::nullopt;
    return value - axis.base;
}

void renumber(Edit& edit, const Axis& axis, const Marks& marks) {
    std::vector<std::int64_t> labels(axis.length);
    for (std::int64_t place = 0, kept = 0; place < std::ssize(labels); ++place) {
        if (!marks[place]) ++kept;
        labels[place] = axis.base + std::max<std::int64_t>(kept - 1, 0);
    }
    for (const Strip& strip : axis.pointers)
        for (std::int64_t& value : std::span(edit.tree[strip.field].values).subspan(strip.begin, strip.size))
            if (const auto place = place_named(axis, value)) value = labels[*place];
}

} // namespace puri::spec
