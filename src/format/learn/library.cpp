#include "format/learn/library.hpp"

#include "text/message.hpp"

#include <algorithm>
#include <climits>
#include <map>

namespace puri::learn {
namespace {

Value length(const Value& word) {
    if (word.kind == Value::Kind::literal) return constant(word.text.size());
    if (word.kind != Value::Kind::word || word.dimensions > 0) return {};
    Value result = applied("len", word, 1, 1);
    result.item = word.item;
    result.is_length = true;
    return result;
}

Value within(const Value& letter, std::string_view ranges) {
    Value any = constant(0);
    for (; !ranges.empty(); ranges.remove_prefix(2))
        any = combined(
            "||", any,
            combined("&&", combined(">=", letter, constant(ranges[0])), combined("<=", letter, constant(ranges[1]))));
    return any;
}

/// As printf would, with each value as the spec says it.
Value formatted(std::string_view pattern, std::span<const Value> values) {
    std::string text;
    for (const Value& value : values) {
        const std::size_t start = pattern.find('%');
        const std::size_t end = pattern.find_first_of("dsuc", start);
        if (end == std::string_view::npos) break;
        text += pattern.substr(0, start);
        text += value.kind == Value::Kind::literal ? value.text : value.is_number() ? value.said() : "";
        pattern.remove_prefix(end + 1);
    }
    return literal(text + std::string(pattern));
}

Value result_of(std::string_view function, const Value& only) {
    static const std::map<std::string_view, std::string_view> letter_ranges{
        {"isdigit", "09"}, {"islower", "az"}, {"isupper", "AZ"}, {"isalpha", "azAZ"}, {"isalnum", "azAZ09"}};
    if (letter_ranges.contains(function)) return within(only, letter_ranges.at(function));
    if (function == "size" || function == "length") return length(only);
    if (function == "empty") return combined("==", length(only), constant(0));
    if (function == "front") return indexed(only, constant(0));
    if (function == "back") return indexed(only, combined("-", length(only), constant(1)));
    if (function == "pattern" || function == "string" || function == "c_str" || function == "begin") return only;
    if (!only.is_number()) return {};
    if (function == "to_string" || function == "vtos") return literal(only.said());
    if (function != "abs" && function != "llabs") return {};
    return only.is_constant() ? constant(std::abs(only.offset))
                              : applied("abs", only, 0, std::max(only.most, -only.least));
}

} // namespace

Value library_constant(std::string_view name) {
    static const std::map<std::string_view, Number> constants{{"true", 1},
                                                              {"false", 0},
                                                              {"INT_MAX", INT_MAX},
                                                              {"INT_MIN", INT_MIN},
                                                              {"INT32_MAX", INT_MAX},
                                                              {"INT32_MIN", INT_MIN},
                                                              {"LLONG_MAX", LLONG_MAX},
                                                              {"LLONG_MIN", -LLONG_MAX},
                                                              {"UINT_MAX", UINT_MAX}};
    return constants.contains(name) ? constant(constants.at(name)) : Value();
}

Value library_result(std::string_view function, std::span<const Value> arguments) {
    if (arguments.empty()) return {};
    const Value& first = arguments[0];
    if (function == "format" && first.kind == Value::Kind::literal) return formatted(first.text, arguments.subspan(1));
    if (arguments.size() == 1) return result_of(function, first);
    if (arguments.size() == 2 && (function == "min" || function == "max" || function == "pow"))
        return combined(function, first, arguments[1]);
    if (function != "count" || arguments.size() != 3) return {};
    Value pass = named("j", 0, 0);
    pass.depth = 1;
    const std::string counted = combined("==", indexed(first, pass), arguments[2]).counted;
    return counted.empty() ? Value() : named(counted, 0, first.most);
}

} // namespace puri::learn
