#pragma once

#include "spec/walk.hpp"

namespace puri::spec {

/// A tree with changes that need not leave it whole: `reshape` makes the rest of it agree with them.
struct Edit {
    static constexpr std::uint32_t gone = std::numeric_limits<std::uint32_t>::max();
    static constexpr char gone_letter = '\0';

    explicit Edit(Tree original) : tree(std::move(original)), sources_(tree.size()) {}

    /// Its values and letters may be overwritten.
    Tree tree;

    bool pads_with_copies = false; ///< A list that has to grow repeats its entries, and not the simplest value.

    /// Which of a list's entries stands in the place of `entry`: itself, another, or none.
    std::uint32_t& source(FieldId list, std::size_t entry);

    /// The entries that now stand in a span.
    std::vector<std::uint32_t> entries(FieldId list, Span span) const;

private:
    std::vector<std::vector<std::uint32_t>> sources_;
};

/// Walks the spec again with the edit's values. Each list is cut or padded to its count, and each value moves to the
/// nearest that its domain now allows. Conditions are not checked. Nothing if the input would grow by much.
std::optional<std::string> reshape(Walk& walk, const Edit& edit);

/// The same, if that is a valid input other than `old`.
std::optional<std::string> if_valid_and_new(Walk& walk, const Edit& edit, std::string_view old);

} // namespace puri::spec
