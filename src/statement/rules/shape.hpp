#pragma once

#include "spec/writer.hpp"
#include "statement/words/grammar.hpp"

#include <map>

namespace puri::statement {

/// What one item of the spec reads.
struct Variable {
    enum class Type {
        integer,
        count, ///< The length of a function's list. The function does not get it.
        real,
        truth,
        text,
        length, ///< Of a text. It is no item of its own.
        tree,   ///< The values of a binary tree.
    };
    std::string item; ///< Its name in the spec.
    Type type = Type::integer;
    std::vector<std::size_t> axes;  ///< The repeats around it, and then its own array.
    std::size_t partner = 0;        ///< The length of a text, and the text of a length.
    bool is_numeral = false;        ///< A text that the examples put digits in.
    std::optional<Formula> same_as; ///< A count that follows from other variables is not read.

    bool is_numeric() const { return type != Type::truth && type != Type::text; }
    bool is_size() const { return type == Type::count || type == Type::length; }
};

/// A repeat, or the positions of an array.
struct Axis {
    Formula count;
    Number first = 0;       ///< The statement's first index.
    bool is_indexed = true; ///< The values of test cases and queries have no index for them.
    std::string list_name;  ///< Its passes are the rows of this parameter.
};

/// A line of the input, a repeat, or a choice among blocks.
struct Part {
    struct Item {
        std::optional<std::size_t> variable;
        std::string literal;
    };
    std::vector<Item> items;
    std::string list_name; ///< The line's values are this parameter.
    std::optional<std::size_t> axis;
    std::vector<std::vector<Part>> blocks;
};

/// What a name of the statement stands for: one variable, or several of which one more index chooses, as in
/// `edges[i][0]` and `L_1`.
struct Group {
    std::vector<std::size_t> variables;
    Formulas keys;
};

/// The variables of an input, and their order.
struct Shape {
    std::vector<Variable> variables;
    std::vector<Axis> axes;
    std::vector<Part> parts;
    std::map<std::string, Group, std::less<>> groups;
    std::map<std::string, std::vector<std::string>, std::less<>> plurals; ///< `Texts` stands for each text in turn.
    Formulas givens; ///< Conditions that the layout shows, such as the width of a grid.
    std::vector<std::string> parameters;
    spec::ItemNames item_names;

    bool is_of_function() const { return !parameters.empty(); }

    /// Adds a variable with an item of about that name. A text gets its length too.
    std::size_t add(const std::string& name, Variable::Type type, std::vector<std::size_t> its_axes);
    std::size_t add(Axis axis);

    void make_text(std::size_t variable);

    /// Every value of a variable.
    Formula each(std::size_t variable) const;

    Names names() const;
};

// An index that stands for all positions is a name, and its `variable` is the axis. Its text is the statement's letter,
// or empty where the statement gives none.
inline bool is_any_position(const Formula& index) {
    return index.kind == Formula::Kind::name;
}

/// Whether `formula` stands for every value of a variable, and not for only some or for the list of them.
bool is_each(const Shape& shape, const Formula& formula);

bool mentions(const Formula& formula, std::size_t variable);

} // namespace puri::statement
