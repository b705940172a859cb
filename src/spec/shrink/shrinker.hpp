#pragma once

#include "spec/shrink.hpp"
#include "spec/shrink/axis.hpp"

#include <unordered_set>

namespace puri::spec {

/// The smallest failing input so far, and the one gate that every candidate passes.
class Shrinker {
public:
    /// Thrown through the passes when the oracle has no more time.
    struct OutOfTime {};

    Shrinker(const Spec& spec, const std::string& input, const Oracle& oracle);

    const Spec& spec() const { return spec_; }
    const Links& links() const { return links_; }
    const Tree& tree() const { return tree_; }
    const std::string& text() const { return text_; }
    std::size_t words() const { return rank_[0]; }
    Edit edit() const { return Edit(tree_); }

    /// Adopts a candidate if it is valid, strictly smaller, not seen before, and still fails.
    bool offer(const Edit& edit);
    bool offer(const std::string& text);

    /// Calls `visit` with a way to get each axis as it is by then, since an adopted candidate changes them.
    void for_each_axis(const std::function<void(const std::function<Axis()>&)>& visit) const;

    bool exploring = false; ///< Only fewer words count as smaller.
    std::size_t runs = 0;

private:
    using Rank = std::vector<std::uint64_t>;
    Rank rank_of(const Tree& tree, std::string_view text) const;

    Spec spec_;
    const Oracle& oracle_;
    Links links_;
    Walk walk_;
    Tree tree_;
    std::string text_;
    Rank rank_;
    std::unordered_set<std::size_t> seen_;
};

/// Offers stretches of halving size to `remove`. In a long list that resists, a few of each size are enough:
/// such a fault needs the length, and only the search for the least length still pays.
void by_halves(const std::function<std::size_t()>& length, const std::function<bool(std::size_t, std::size_t)>& remove);

/// Looks for the least amount below `current` that `works`. Most faults need a tiny value or none in particular,
/// so those come first; then the number of digits is found, and then the digits.
void least_that_works(std::uint64_t current, const std::function<bool(std::uint64_t)>& works);

// The passes, in removal.cpp, values.cpp, texts.cpp, parts.cpp and explore.cpp.

void keep_one_place(Shrinker& shrinker);
void remove_places(Shrinker& shrinker);
void contract_edges(Shrinker& shrinker);
void remove_and_make_up(Shrinker& shrinker);
void remove_from_two(Shrinker& shrinker);
void take_earlier_branches(Shrinker& shrinker);

void lower_all_numbers(Shrinker& shrinker);
void lower_equal_numbers(Shrinker& shrinker);
void lower_each_number(Shrinker& shrinker);
void lower_pairs(Shrinker& shrinker);
void sort_lists(Shrinker& shrinker);
void relabel_places(Shrinker& shrinker);

void simplify_letters(Shrinker& shrinker);
void simplify_words_and_reals(Shrinker& shrinker);

void remove_parts(Shrinker& shrinker);
void simplify_parts(Shrinker& shrinker);

void explore(Shrinker& shrinker);

/// The letters that a field's texts may hold, the simplest first.
std::string alphabet_of(const Field& field);

} // namespace puri::spec
