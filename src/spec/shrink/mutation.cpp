// Random changes: for the hunt, and to leave a minimum that no single step improves.

#include "spec/generator.hpp"
#include "spec/read.hpp"
#include "spec/shrink/shrinker.hpp"

namespace puri::spec {
namespace {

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

Edit varied(const Syntax& syntax, const Links& links, const Tree& tree, bool shorter, Random& random) {
    Edit edit(tree);
    if (shorter) remove_a_place(links, edit, random);
    for (std::size_t changes = 2 + random.below(4); changes > 0; --changes) change_entry(syntax, links, edit, random);
    return edit;
}

} // namespace

void explore(Shrinker& shrinker) {
    constexpr std::size_t most_runs = 600;
    constexpr std::size_t most_tries = 3000;
    if (shrinker.words() > 400) return;
    Generator generator(shrinker.spec());
    Random random(shrinker.words());
    const std::size_t runs_before = shrinker.runs;
    bool can_generate = true;
    bool found = false;
    shrinker.exploring = true;
    for (std::size_t tries = 0; !found && tries < most_tries && shrinker.runs < runs_before + most_runs; ++tries) {
        if (tries % 2 == 0 || !can_generate) {
            found = shrinker.offer(varied(*shrinker.spec(), shrinker.links(), shrinker.tree(), true, random));
            continue;
        }
        std::string fresh;
        try {
            const Size size = tries % 4 == 1 ? Size::tiny : Size::small;
            fresh = generator.generate({shrinker.words(), tries, size, false, 1 << 16, std::nullopt, 100'000}).text;
        } catch (const Error&) {
            can_generate = false;
        }
        found = can_generate && shrinker.offer(fresh);
    }
    shrinker.exploring = false;
}

std::optional<std::string> mutate(const Spec& spec, std::string_view input, Random& random) {
    Walk walk(*spec);
    if (!read(walk, input, Layout::forgiving)) return std::nullopt;
    const Tree tree = walk.tree();
    const Links links(*spec);
    for (int tries = 0; tries < 4; ++tries) {
        const bool shorter = random.one_in(4);
        try {
            auto text = reshape(walk, varied(*spec, links, tree, shorter, random));
            if (text && read(walk, *text, Layout::exact)) return text;
        } catch (const Error&) {
            continue; // A change may leave an index or a count without meaning.
        }
    }
    return std::nullopt;
}

} // namespace puri::spec
