#include "spec/shrink/changes.hpp"

#include "spec/shrink/shrinker.hpp"

namespace puri::spec {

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
    value = Bounds{least_value, greatest_value}.nearest(next);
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
