// The neighbours of an input, for the hunt.

#include "spec/read.hpp"
#include "spec/shrink/changes.hpp"
#include "spec/shrink/shrinker.hpp"
#include "spec/vary.hpp"

#include <array>

namespace puri::spec {
namespace {

/// In a class such as [A-Za-z?], the question mark is as likely as all the capitals together.
char letter_of_any_kind(std::string alphabet, Random& random) {
    std::ranges::sort(alphabet);
    std::vector<std::string> kinds;
    for (const char letter : alphabet) {
        if (kinds.empty() || kinds.back().back() + 1 != letter) kinds.emplace_back();
        kinds.back() += letter;
    }
    return random.pick(random.pick(kinds));
}

/// Puts letters in, takes one out, or makes the text out of pieces of one that the input has, or one of `texts`.
void rewrite_text(const Syntax& syntax, Edit& edit, Cell cell, std::span<const std::string> texts, Random& random) {
    std::string text(edit.tree[cell.field].text(cell.entry));
    const std::string alphabet = alphabet_of(syntax.fields[cell.field]);
    const Column& any = edit.tree[random.below(edit.tree.size())];
    const Column& lender = any.holds_text && any.size > 0 ? any : edit.tree[cell.field];
    const bool is_given = !texts.empty() && random.one_in(3);
    const std::string other = is_given ? random.pick(texts) : std::string(lender.text(random.below(lender.size)));
    const std::size_t at = random.one_in(3) ? text.size() : random.below(text.size() + 1);
    const std::size_t start = random.one_in(2) ? 0 : random.below(other.size() + 1);
    const std::string piece = other.substr(start, random.one_in(2) ? other.size() : random.below(other.size() + 1));
    switch (alphabet.empty() || (is_given && random.one_in(2)) ? 0 : random.below(8)) {
    case 0: text = other; break;
    case 1: text.erase(at - std::min<std::size_t>(at, 1), 1); break;
    case 2: text.insert(at, piece); break;
    case 3: text.replace(at, piece.size(), piece); break;
    case 4:
        for (std::size_t i = 0; i < text.size() && !piece.empty(); ++i) text[i] = piece[i % piece.size()];
        break;
    case 5: text.insert(at, 1, random.pick(alphabet)); break;
    default: {
        const std::size_t count = 1 + random.below(random.one_in(2) ? 4 : 64);
        text.insert(at, count, letter_of_any_kind(alphabet, random));
    }
    }
    edit.tree[cell.field].set_text(cell.entry, text);
}

/// What the shrinker has no use for: longer texts, and numbers that move far or move together.
void change_boldly(const Syntax& syntax, const Links& links, Edit& edit, std::span<const std::string> texts,
                   Random& random) {
    const FieldId id = edit.tree.size() - 1 - random.below(std::max<std::size_t>(edit.tree.size() - 1, 1));
    Column& column = edit.tree[id];
    if (syntax.fields[id].items.empty() || column.size == 0) return;
    const std::size_t entry = random.below(column.size);
    if (syntax.fields[id].is_compound() && !random.one_in(8)) {
        change_part(syntax.fields[id], column, entry, random);
    } else if (column.holds_text) {
        rewrite_text(syntax, edit, {id, entry}, texts, random);
    } else if (links.is_count(id)) {
        const std::int64_t count = std::clamp<std::int64_t>(column.values[entry], 0, 1000);
        column.values[entry] = count + random.between(1, 2 + std::min<std::int64_t>(count, 30));
    } else if (random.below(5) < 3) {
        const auto [least, most] = std::ranges::minmax(column.values);
        column.values[entry] = random.between(any_value.nearest(Wide{least} - 2), any_value.nearest(Wide{most} + 10));
    } else if (random.one_in(2)) {
        const auto size = static_cast<std::int64_t>(random.bits() >> (1 + random.below(63)));
        column.values[entry] = random.one_in(4) ? -size : size;
    } else {
        change_number(edit, links, {id, entry}, random);
        std::ranges::fill(std::span(column.values).subspan(random.one_in(2) ? 0 : entry),
                          std::int64_t{column.values[entry]});
    }
}

} // namespace

std::optional<std::string> mutate(const Spec& spec, std::string_view input, Random& random,
                                  std::span<const std::string> texts) {
    Walk walk(*spec);
    if (!read(walk, input, Layout::forgiving)) return std::nullopt;
    const Tree tree = walk.tree();
    const Links links(*spec);
    for (int tries = 0; tries < 8; ++tries) {
        Edit edit(tree);
        edit.pads_with_copies = random.one_in(2);
        if (random.one_in(5)) remove_a_place(links, edit, random);
        for (std::size_t changes = random.pick(std::array{1, 1, 2, 4}); changes > 0; --changes) {
            if (random.one_in(2))
                change_boldly(*spec, links, edit, texts, random);
            else
                change_entry(*spec, links, edit, random);
        }
        if (auto text = if_valid_and_new(walk, edit, input)) return text;
    }
    return std::nullopt;
}

std::optional<std::string> lengthen(const Spec& spec, std::string_view input, Random& random) {
    constexpr int more = 6;
    Walk walk(*spec);
    if (!read(walk, input, Layout::forgiving)) return std::nullopt;
    Edit edit(walk.tree());
    for (FieldId id = 1; id < edit.tree.size(); ++id) {
        const std::string alphabet = spec->fields[id].is_compound() ? "" : alphabet_of(spec->fields[id]);
        for (std::size_t entry = 0; entry < edit.tree[id].size && !alphabet.empty(); ++entry) {
            std::string text(edit.tree[id].text(entry));
            for (int added = 0; added < more; ++added) text += random.pick(alphabet);
            edit.tree[id].set_text(entry, text);
        }
    }
    return if_valid_and_new(walk, edit, input);
}

} // namespace puri::spec
