#pragma once

#include "statement/words/sentence.hpp"

namespace puri::statement {

/// A sentence that says something about the input.
struct Promise {
    std::string words; ///< As the statement has them, without the marks of formulas.
    Formulas conditions;
    bool is_understood = true; ///< The conditions are all that it says.

    /// The story's conditions are only leads. One that is no good is dropped: `settled_by` tells if it is missed.
    bool is_lead = false;
    /// For words of the story such as "sorted": it counts as read if a condition with one of these names is.
    std::string settled_by;
};

/// One for each sentence of the constraints, but for those that plainly promise nothing.
std::vector<Promise> promises_in_constraints(std::span<const std::string> lines, const Notation& notation,
                                             const Names& known);

/// What the story says of the input on the way.
std::vector<Promise> promises_in_story(std::span<const std::string> lines, const Notation& notation,
                                       const Names& known);

} // namespace puri::statement
