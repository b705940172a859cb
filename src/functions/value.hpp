#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puri::functions {

/// An argument of a function, or its result.
struct Value {
    enum class Kind { nothing, truth, integer, real, text, list };
    Kind kind = Kind::nothing;
    std::string text; ///< The digits, the characters, or "true" or "false".
    std::vector<Value> items;

    bool operator==(const Value&) const = default;
};

/// How a language writes values. By default it is JSON.
struct Notation {
    std::string_view open = "[";
    std::string_view close = "]";
    std::string_view yes = "true";
    std::string_view no = "false";
    std::string_view nothing = "null";
    std::string_view after_integer;
    char quote = '"';
};

std::string written(const Value& value, const Notation& notation = {});

/// Lists nest this deep at most.
constexpr std::size_t most_list_depth = 16;

/// Takes a literal from the start of `rest`, as JSON, Python or a statement writes it. A text without quotes goes on up
/// to one of `stops`, and is added to `unquoted`. If the literal is malformed, `rest` is left starting at the fault.
std::optional<Value> take_value(std::string_view& rest, std::string_view stops,
                                std::vector<std::string_view>* unquoted = nullptr);

} // namespace puri::functions
