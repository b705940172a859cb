#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace puri::statement {

/// Holds every 64-bit integer exactly, and infinity for a missing bound.
using Number = long double;

/// A value or a condition, as a statement writes it.
struct Formula {
    enum class Kind {
        number,
        word,      ///< Quoted text.
        letters,   ///< A class of characters, all of which `text` holds.
        name,      ///< With its indexes as `parts`.
        variable,  ///< A name that has been looked up. It has an index for each axis, or fewer if it is a whole list.
        list,      ///< `[u, v]`, `(x, y)` or `{0, 1}`.
        operation, ///< `text` is a sign such as "+" or "<=", or a function such as "len" or "distinct".
    };
    Kind kind = Kind::number;
    std::string text;
    std::vector<Formula> parts;
    Number number = 0;
    std::size_t variable = 0;

    bool operator==(const Formula&) const = default;
    bool is(std::string_view operation) const { return kind == Kind::operation && text == operation; }
    bool is_number() const { return kind == Kind::number; }

    /// Whether `test` holds for it or for anything inside it.
    bool has(const auto& test) const {
        return test(*this) || std::ranges::any_of(parts, [&](const Formula& part) { return part.has(test); });
    }
};

using Formulas = std::vector<Formula>;

Formula number(Number value);
Formula named(std::string name, Formulas indexes = {});

/// Arithmetic on numbers is done at once, and `n - 1 + 1` becomes `n`.
Formula operation(std::string sign, Formulas parts);

/// `n - 1` as `n` and -1. Any other formula has the offset 0.
std::pair<Formula, Number> with_offset(const Formula& formula);

bool mentions(const Formula& formula, std::string_view name);

/// `formula` with each name `name` that has no index replaced.
Formula with_name_replaced(Formula formula, std::string_view name, const Formula& replacement);

} // namespace puri::statement
