#pragma once

#include "spec/binary_tree.hpp"
#include "spec/syntax.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace puri::spec {

/// The entries of a column that belong to one pass of the repeat around it.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    bool present = false; ///< False until the pass reads the field, and for good if it takes another branch.

    std::size_t size() const { return end - begin; }
};

/// All that an input holds for one field, in reading order. A repeat's entries are its passes.
struct Column {
    std::vector<Span> spans; ///< One for each pass of the repeat around the field.
    std::size_t size = 0;
    bool holds_text = false;          ///< Reals are kept as text too, so that writing gives back what was read.
    std::vector<std::int64_t> values; ///< An integer, a branch's index, or where a text ends in `letters`.
    std::string letters;

    /// Where text number `entry` starts in `letters`.
    std::size_t start(std::size_t entry) const { return entry == 0 ? 0 : values[entry - 1]; }
    std::string_view text(std::size_t entry) const {
        return std::string_view(letters).substr(start(entry), values[entry] - start(entry));
    }
    void set_text(std::size_t entry, std::string_view text);
};

/// The value tree of one input, stored by columns so that a list of millions stays flat. Indexed by FieldId.
using Tree = std::vector<Column>;

/// One entry of a tree.
struct Cell {
    FieldId field = root;
    std::size_t entry = 0;

    auto operator<=>(const Cell&) const = default;
};

/// The entries of `field` that lie within one pass of a repeat around it.
Span entries_within(const Syntax& syntax, const Tree& tree, FieldId field, Cell pass);

/// The binary tree that a field holds in one pass of the repeat around it.
LevelOrder binary_tree_in(const Tree& tree, FieldId field, std::size_t pass);

/// The input in the exact layout.
std::string write(const Syntax& syntax, const Tree& tree);

/// The lines of one pass.
std::string write_pass(const Syntax& syntax, const Tree& tree, Cell pass);

} // namespace puri::spec
