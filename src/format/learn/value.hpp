#pragma once

#include "spec/writer.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace puri::learn {

/// Holds every 64-bit integer exactly.
using Number = long double;

using spec::Letters;
using spec::letters_from;
using spec::literal_text;

/// What an expression of the validator comes to, in terms of the values that it has read.
struct Value {
    enum class Kind {
        unknown,
        number,  ///< Or a truth value.
        word,    ///< Text from the input.
        letter,  ///< One character of a word.
        literal, ///< Text from the source.
        total,   ///< A variable that a loop adds to, before the first addition.
        passes,  ///< How often the loop around it has run.
    };
    enum class Binding { either, both, comparison, sum, product, atom };

    Kind kind = Kind::unknown;
    std::string text; ///< In the spec language, without `offset`. Empty for a constant, or if it cannot be said.
    Number offset = 0;
    Binding binding = Binding::atom; ///< That of the outermost operator of `text`.
    Number least = 0;
    Number most = 0;
    bool rough = false; ///< It may have changed since: good enough for a bound, and not for a condition.

    int item = -1;          ///< If it is just that item of the format, its length, or a test of each of its letters.
    bool is_length = false; ///< Of `item`.
    int newest = -1;        ///< The last item that it mentions.
    std::size_t depth = 0;  ///< That of the innermost loop whose pass number it mentions.
    std::optional<std::size_t> summed_at; ///< For a sum: the depth at which it is complete.

    int dimensions = 0;             ///< How many indexes it takes to reach one value.
    Number first_index = 0;         ///< Of a list, in the validator.
    std::optional<Letters> letters; ///< For a test of a letter: those that pass it.
    std::string counted;            ///< For a test of equality: the call of `count` that says how often it holds.

    bool is_constant() const { return kind == Kind::number && text.empty() && !letters; }
    bool is_true() const { return is_constant() && !rough && offset != 0; }
    bool is_false() const { return is_constant() && !rough && offset == 0; }
    bool is_number() const { return kind == Kind::number && dimensions == 0 && (!letters || !text.empty()); }

    /// In the spec language, in brackets if it binds less tightly than `context`.
    std::string said(Binding context = Binding::either) const;
};

Value constant(Number number);
Value literal(std::string text);

/// A number that is called `name` in the spec.
Value named(std::string name, Number least, Number most);

/// `left SIGN right`, for an operator of C++, or for `min`, `max` and `pow`.
Value combined(std::string_view sign, const Value& left, const Value& right);

Value negated(const Value& condition);

/// `function(argument)` in the spec language, with the given range.
Value applied(std::string_view function, const Value& argument, Number least, Number most);

/// An element of a list, or a letter of a word.
Value indexed(const Value& list, const Value& index);

} // namespace puri::learn
