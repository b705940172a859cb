#pragma once

#include "format/learn/value.hpp"

#include <set>
#include <vector>

namespace puri::learn {

struct Range {
    Value low;
    Value high; ///< Unknown where nothing bounds it.
};

/// A stretch of a word.
struct Piece {
    Letters letters;
    Range length;
};

/// One value of the input, or an array of them. It is a number, unless it has `choices` or `pieces`.
struct Item {
    std::string name;
    Range range;
    std::optional<int> decimals;
    std::vector<std::string> choices;
    std::vector<Piece> pieces;
    std::string fixed; ///< If set, the item is just this, as the spec writes it.
    std::optional<Value> count;

    bool is_text() const { return !choices.empty() || !pieces.empty(); }
    bool is_one_letter() const { return pieces.size() == 1 && pieces[0].length.high.said() == "1"; }
};

struct Condition {
    std::string text;
    bool stated = false; ///< The validator's source says so. Any other is a guess at what it may check.
    std::string comment;
};

struct Part;
using Block = std::vector<Part>;

/// A statement of the spec.
struct Part {
    enum class Kind { line, repeat, either, require };
    Kind kind = Kind::line;
    std::vector<int> items;    ///< Of a line.
    std::vector<Block> blocks; ///< The one of a repeat, or those of an either.
    Value count;               ///< Of a repeat that has no `until`.
    std::string until;
    std::string pass; ///< The name of a repeat's pass number.
    std::size_t condition = 0;
};

/// An input format, as far as a validator's source tells it.
struct Format {
    std::vector<Item> items;
    std::vector<Condition> conditions;
    Block body;
    std::optional<Number> most_passes; ///< Of a repeat that has an `until`.

    /// Adds a condition, and gives the statement that stands for it.
    Part require(std::string text, bool stated, std::string comment = "");

    /// Whether any upper bound had to be made up.
    bool has_open_bounds() const;
};

/// What stands for a length, a value or a number of passes that nothing bounds.
constexpr Number usual_bound = 100;

/// The text of its spec, with the `chosen` conditions.
std::string spec_text(const Format& format, const std::set<std::size_t>& chosen);

/// `text` with each whole name `name` replaced.
std::string renamed(std::string_view text, std::string_view name, std::string_view replacement);

} // namespace puri::learn
