#pragma once

#include "functions/examples/examples.hpp"
#include "statement/rules/shape.hpp"

namespace puri::statement {

/// The names of the positions in a parameter's rows, or in the parameter itself: `edges[i] = [u, v, w]`.
/// There are none where the statement only numbers them, as in `edges[i][0]`.
using ColumnNames = std::map<std::string, std::vector<std::vector<std::string>>>;

/// `mentions` are the formulas of one sentence, in order. A list of new names among them belongs to the parameter that
/// was named before it, or else to the only one whose rows are that long.
void find_column_names(const functions::Examples& examples, const Formulas& mentions, ColumnNames& found);

/// The variables of a function, by its examples and by what `conditions` say of its lists' lengths.
/// Nothing if no spec can hold the examples.
std::optional<Shape> shape_of_function(const functions::Examples& examples, const ColumnNames& columns,
                                       const Formulas& conditions);

/// The parameter that a variable is a part of, or counts. Empty if there is none.
std::string parameter_of(const Shape& shape, std::size_t variable);

/// Puts each single value after those that bound it from above, so that its range is seldom empty.
void order_by_bounds(Shape& shape, const Formulas& conditions);

} // namespace puri::statement
