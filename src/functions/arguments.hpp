#pragma once

#include "functions/value.hpp"
#include "spec/spec.hpp"

#include <span>

namespace puri::spec {
struct Statement;
}

namespace puri::functions {

// The input of a function is a text of the spec. One that no spec describes has a line `name = value` for each
// argument.

struct Argument {
    std::string name;
    Value value;

    bool operator==(const Argument&) const = default;
};

std::string as_lines(std::span<const Argument> arguments);

/// Also reads them from one line, with commas between. Nothing if the input has another form.
std::optional<std::vector<Argument>> from_lines(std::string_view input);

/// The input of a class: the names of the methods that are called, its own first, and a list of arguments for each.
constexpr std::string_view operations_name = "operations";
constexpr std::string_view arguments_name = "arguments";

/// Whether `names` ask for those two lists, and the spec gives them by its calls.
bool are_calls_of(const spec::Spec& spec, std::span<const std::string> names);

/// In the spec of a class, a line that starts with a word is a call, and its other items are the arguments.
bool is_call(const spec::Statement& line);

/// Whether a statement of `block` is a `repeat ... as rows` that gives the call before it a list of lists.
bool is_last_argument(const spec::Statement& loop, std::span<const spec::Statement> block);

/// The names that a parameter can have: those of the values, those after `as`, and the two of a class.
std::vector<std::string> names_in(const spec::Spec& spec);

/// The one of `names` that `wanted` is, in the same case or else in any.
std::optional<std::string> name_like(std::string_view wanted, std::span<const std::string> names);

/// The values of some of those names. Nothing if the input is invalid.
std::optional<std::vector<Argument>> from_spec(const spec::Spec& spec, std::string_view input,
                                               std::span<const std::string> names);

} // namespace puri::functions
