#pragma once

#include "functions/value.hpp"
#include "spec/spec.hpp"

#include <span>

namespace puri::functions {

// The input of a function is a text of the spec. One that no spec describes has a line `name = value` for each
// argument.

struct Argument {
    std::string name;
    Value value;

    bool operator==(const Argument&) const = default;
};

std::string as_lines(std::span<const Argument> arguments);

/// Nothing unless every line is such a one.
std::optional<std::vector<Argument>> from_lines(std::string_view input);

/// The names that a parameter can have: those of the values, and that of a repeat's pass for the list of its rows.
std::vector<std::string> names_in(const spec::Spec& spec);

/// The one of `names` that `wanted` is, in the same case or else in any.
std::optional<std::string> name_like(std::string_view wanted, std::span<const std::string> names);

/// The values of some of those names. Nothing if the input is invalid.
std::optional<std::vector<Argument>> from_spec(const spec::Spec& spec, std::string_view input,
                                               std::span<const std::string> names);

} // namespace puri::functions
