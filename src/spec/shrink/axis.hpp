#pragma once

#include "spec/shrink/edit.hpp"

namespace puri::spec {

/// Entries of a list, or letters of a text, that lie side by side.
struct Strip {
    FieldId field = root;
    std::size_t begin = 0;
    std::size_t size = 0;
    bool letters = false;
};

/// Places that are deleted together: index i of every list that shares a count, such as a column of a grid.
struct Axis {
    std::optional<Cell> count; ///< None for a list or text that ends by itself.
    std::size_t length = 0;
    std::vector<Strip> strips;
    std::vector<Strip> pointers; ///< Values that name its places.
    std::int64_t base = 1;       ///< What they call the first place.
};

/// For each place of an axis, whether it goes.
using Marks = std::vector<bool>;

/// Which count governs which lists, and which values point into which.
class Links {
public:
    explicit Links(const Syntax& syntax);

    /// The fields that have axes, the outer ones first.
    const std::vector<FieldId>& owners() const { return owners_; }
    std::size_t axes_of(const Tree& tree, FieldId owner) const;
    Axis axis(const Tree& tree, FieldId owner, std::size_t index) const;

    /// The other axes whose lists hold pointers of this one, as the edges do for the vertices.
    std::vector<Axis> holders(const Tree& tree, const Axis& axis) const;

    /// The list that a field's entries run along: itself, or its repeat.
    FieldId list_of(FieldId id) const;

    bool is_count(FieldId id) const { return !links_[id].lists.empty() || !links_[id].texts.empty(); }

    /// An integer that neither counts, nor points, nor is pointed into.
    bool is_plain_number(FieldId id) const;

private:
    struct Link {
        std::vector<FieldId> lists;
        std::vector<FieldId> texts;
        std::vector<FieldId> pointers;
        std::optional<FieldId> target;
    };

    void link_counts(FieldId id);
    void link_pointer(FieldId id);
    Cell pass_of(const Tree& tree, Cell count) const;
    Strip letters_of(const Tree& tree, Cell text, std::optional<FieldId> count) const;

    const Syntax& syntax_;
    std::vector<Link> links_;
    std::vector<FieldId> owners_;
};

/// Deletes the marked places from every strip but those of `spared`, and lowers the count.
void drop(Edit& edit, const Axis& axis, const Marks& marks, std::optional<FieldId> spared = std::nullopt);

/// Closes up the pointers over the marked places. One that named a marked place names the one before it.
void renumber(Edit& edit, const Axis& axis, const Marks& marks);

/// The place that a pointer's value names, if it names one.
std::optional<std::size_t> place_named(const Axis& axis, std::int64_t value);

} // namespace puri::spec
