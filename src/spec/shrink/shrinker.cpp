#include "spec/shrink/shrinker.hpp"

#include "spec/read.hpp"

#include <stdexcept>

namespace puri::spec {
namespace {

std::uint64_t distance_from_zero(std::int64_t value) {
    // 0, 1, -1, 2, -2 and so on.
    return value == least_value ? ~std::uint64_t{0}
                                : 2 * static_cast<std::uint64_t>(std::abs(value)) - (value > 0 ? 1 : 0);
}

std::size_t count_words(std::string_view text) {
    std::size_t words = 0;
    for (char before = ' '; const char letter : text)
        words += std::exchange(before, letter) <= ' ' && letter > ' ' ? 1 : 0;
    return words;
}

/// Runs the passes in turn until a whole round of them changes nothing.
void settle(Shrinker& shrinker, std::initializer_list<void (*)(Shrinker&)> passes) {
    for (std::string before; before != shrinker.text();) {
        before = shrinker.text();
        for (const auto pass : passes) pass(shrinker);
    }
}

/// Deleting comes first: a value that has been lowered as far as it goes leaves no slack for deleting its neighbours.
void shorten(Shrinker& shrinker) {
    settle(shrinker, {remove_places, remove_parts, contract_edges});
    remove_and_make_up(shrinker);
}

} // namespace

std::string alphabet_of(const Field& field) {
    std::string alphabet;
    for (const Item* item : field.items)
        for (const Piece& piece : item->domain.pieces)
            if (piece.letters.size() > 1) alphabet += piece.letters;
    // Text of spaces would be the simplest, and the hardest to see.
    if (std::erase(alphabet, ' ') > 0) alphabet += ' ';
    return alphabet;
}

Shrinker::Shrinker(const Spec& spec, const std::string& input, const Oracle& oracle)
    : spec_(spec), oracle_(oracle), links_(*spec), walk_(*spec), text_(input) {
    if (!read(walk_, input, Layout::forgiving)) throw std::logic_error("an invalid input cannot be shrunk");
    tree_ = walk_.tree();
    rank_ = rank_of(tree_, text_);
}

Shrinker::Rank Shrinker::rank_of(const Tree& tree, std::string_view text) const {
    Rank rank{count_words(text), 0};
    for (FieldId id = 1; id < tree.size(); ++id) {
        const Column& column = tree[id];
        const Field& field = spec_->fields[id];
        if (field.type == Type::text) rank[1] += column.letters.size();
        if (field.has_form(Item::Form::tree_values)) rank[0] += column.size; // Each node counts as a word.
        const std::string alphabet = alphabet_of(field);
        for (std::size_t entry = 0; entry < column.values.size(); ++entry) {
            if (!column.holds_text) {
                rank.push_back(distance_from_zero(column.values[entry]));
            } else if (field.type == Type::word) {
                const auto& members = field.items[0]->domain.members;
                rank.push_back(std::ranges::find(members, column.text(entry), &Expr::text) - members.begin());
            } else {
                rank.push_back(column.text(entry).size());
                for (const char letter : column.text(entry))
                    rank.push_back(alphabet.empty() ? letter : alphabet.find(letter));
            }
        }
    }
    return rank;
}

bool Shrinker::offer(const Edit& edit) {
    std::optional<std::string> text;
    try {
        text = reshape(walk_, edit);
    } catch (const Error&) {
        return false; // An edit may leave an index or a count without meaning.
    }
    return offer(text.value_or(text_));
}

bool Shrinker::offer(const std::string& text) {
    if (!oracle_.has_time(exploring)) throw OutOfTime{};
    if (count_words(text) + (exploring ? 1 : 0) > words() || !seen_.insert(std::hash<std::string>{}(text)).second)
        return false;
    try {
        if (!read(walk_, text, Layout::exact)) return false;
    } catch (const Error&) {
        return false;
    }
    Rank rank = rank_of(walk_.tree(), text);
    if (rank >= rank_ || (exploring && rank[0] == words())) return false;
    ++runs;
    if (!oracle_.still_fails(text)) return false;
    tree_ = walk_.tree();
    text_ = text;
    rank_ = std::move(rank);
    return true;
}

void Shrinker::for_each_axis(const std::function<void(const std::function<Axis()>&)>& visit) const {
    for (const FieldId owner : links_.owners())
        for (std::size_t index = 0; index < links_.axes_of(tree_, owner); ++index)
            visit([&] { return index < links_.axes_of(tree_, owner) ? links_.axis(tree_, owner, index) : Axis{}; });
}

std::string shrink(const Spec& spec, const std::string& input, const Oracle& oracle) {
    Shrinker shrinker(spec, input, oracle);
    try {
        keep_one_place(shrinker);
        for (std::size_t words = 0; words != shrinker.words();) {
            settle(shrinker, {shorten, take_earlier_branches, lower_all_numbers, lower_equal_numbers, lower_each_number,
                              simplify_parts, simplify_letters, simplify_words_and_reals, sort_lists, relabel_places,
                              lower_pairs, remove_from_two});
            words = shrinker.words();
            explore(shrinker);
        }
    } catch (const Shrinker::OutOfTime&) {
        return shrinker.text();
    }
    return shrinker.text();
}

} // namespace puri::spec
