#include "spec/shrink/changes.hpp"

#include "spec/compound.hpp"
#include "spec/shrink/shrinker.hpp"

namespace puri::spec {
namespace {

std::string changed_number(const Piece& number, std::string_view old, Random& random) {
    const Bounds bounds = constant_bounds_of(number);
    const Wide near = Wide{*number_value(number, old)} + random.between(-2, 2);
    const std::int64_t end = random.one_in(2) ? bounds.low : bounds.high;
    const std::int64_t any = random.between(bounds.low, bounds.high);
    return number_text(number, random.pick(std::array{bounds.nearest(near), bounds.nearest(near), end, any}));
}

std::string changed_run(const Piece& piece, std::string run, Random& random) {
    const std::size_t at = random.below(run.size() + 1);
    const bool may_resize = constant_bounds_of(piece).width() > 1;
    if (!may_resize || random.one_in(2)) run.erase(at - std::min<std::size_t>(at, 1), 1);
    if (!may_resize || random.one_in(2)) run.insert(at - std::min<std::size_t>(at, 1), 1, random.pick(piece.letters));
    return run;
}

std::string changed_pass(const Piece& group, const std::string& pass, Random& random) {
    if (constant_bounds_of(group).width() == 1 || random.one_in(3))
        return simplest_text(group.options[random.below(group.options.size())]);
    return random.one_in(3) ? "" : pass + pass;
}

} // namespace

void change_part(const Field& field, Column& column, std::size_t entry, Random& random) {
    const Domain& domain = random.pick(field.items)->domain;
    const auto varied_parts = [&](std::string_view text) {
        TextParts parts = parts_of(domain, text).value_or(TextParts());
        std::erase_if(
            parts, [](const TextPart& part) { return part.piece->letters.size() == 1 && part.piece->length.single; });
        return parts;
    };
    std::string text(column.text(entry));
    const TextParts parts = varied_parts(text);
    if (parts.empty()) return;
    const TextPart part = random.pick(parts);
    const Piece& piece = *part.piece;
    const std::string old(part.in(text));
    const std::string_view lender = column.text(random.below(column.size));
    TextParts lent = varied_parts(lender);
    std::erase_if(lent, [&](const TextPart& each) { return each.piece != &piece; });
    const std::string changed = !lent.empty() && random.one_in(3)    ? std::string(random.pick(lent).in(lender))
                                : piece.kind == Piece::Kind::number  ? changed_number(piece, old, random)
                                : piece.kind == Piece::Kind::letters ? changed_run(piece, old, random)
                                                                     : changed_pass(piece, old, random);
    column.set_text(entry, text.replace(part.begin, old.size(), changed));
}

void change_number(Edit& edit, const Links& links, Cell cell, Random& random) {
    std::int64_t& value = edit.tree[cell.field].values[cell.entry];
    const Column& other = edit.tree[random.below(edit.tree.size())];
    Wide next = Wide{value} + random.between(-2, 2);
    switch (links.is_count(cell.field) ? 0 : random.below(6)) {
    case 1: next = other.holds_text || other.values.empty() ? 0 : random.pick(other.values); break;
    case 2: next = random.pick(edit.tree[cell.field].values); break;
    case 3: next = random.one_in(2) ? least_value : greatest_value; break;
    case 4: next = random.one_in(2) ? Wide{value} * 2 : value / 2; break;
    default: break;
    }
    value = any_value.nearest(next);
}

void change_entry(const Syntax& syntax, const Links& links, Edit& edit, Random& random) {
    const FieldId id = random.below(edit.tree.size());
    Column& column = edit.tree[id];
    const Field& field = syntax.fields[id];
    if (id == root || column.size == 0) return;
    const std::size_t entry = random.below(column.size);
    const std::string alphabet = alphabet_of(field);
    if (field.role == Field::Role::repeat || (field.is_list() && random.one_in(4))) {
        auto& other = edit.source(id, random.below(column.size));
        if (random.one_in(2))
            std::swap(edit.source(id, entry), other);
        else
            edit.source(id, entry) = other;
    } else if (field.role == Field::Role::choice) {
        column.values[entry] = static_cast<std::int64_t>(random.below(field.statement->blocks.size()));
    } else if (!column.holds_text) {
        change_number(edit, links, {id, entry}, random);
    } else if (field.is_compound()) {
        change_part(field, column, entry, random);
    } else if (!alphabet.empty() && !column.letters.empty()) {
        char& letter = column.letters[random.below(column.letters.size())];
        if (random.one_in(3))
            std::swap(letter, column.letters[random.below(column.letters.size())]);
        else
            letter = random.one_in(2) ? random.pick(alphabet) : random.pick(column.letters);
    }
}

void remove_a_place(const Links& links, Edit& edit, Random& random) {
    if (links.owners().empty()) return;
    const FieldId owner = random.pick(links.owners());
    if (links.axes_of(edit.tree, owner) == 0) return;
    const Axis axis = links.axis(edit.tree, owner, random.below(links.axes_of(edit.tree, owner)));
    if (axis.length == 0) return;
    Marks marks(axis.length);
    marks[random.below(axis.length)] = true;
    drop(edit, axis, marks);
    renumber(edit, axis, marks);
}

} // namespace puri::spec
