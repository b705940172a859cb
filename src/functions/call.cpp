#include "functions/call.hpp"

#include "spec/number.hpp"
#include "text/unicode.hpp"

#include <algorithm>

namespace puri::functions {
namespace {

bool convert_single(Value& value, const Type& type) {
    using enum Value::Kind;
    if (value.kind == list || value.kind == nothing) return false;
    if (!type.kind) return true;
    if (type.kind == text) value.kind = text;
    if (type.kind == truth && value.kind == integer && (value.text == "0" || value.text == "1"))
        value = {truth, value.text == "1" ? "true" : "false"};
    if (type.kind == text) return !type.is_letter() || value.text.size() == 1;
    if (type.kind != integer) return value.kind == type.kind || (type.kind == real && value.kind == integer);
    const auto number = value.kind == integer ? spec::parse_integer(value.text) : std::nullopt;
    return number && (*number >> (type.bits - 1) == 0 || *number >> (type.bits - 1) == -1);
}

/// After a tree, a number stands for its node of that value.
bool convert_linked(Value& value, const Type& type, bool follows_a_tree) {
    using enum Value::Kind;
    if (value.kind == nothing) value.kind = list;
    if (value.kind != list) return type.linked == Linked::tree && follows_a_tree && convert_single(value, type);
    while (!value.items.empty() && value.items.back().kind == nothing) value.items.pop_back();
    std::size_t places = 1; // For nodes or nulls.
    return std::ranges::all_of(value.items, [&](Value& item) {
        if (places-- == 0) return false;
        places += item.kind == nothing ? 0 : 2;
        return item.kind == nothing ? type.linked == Linked::tree : convert_single(item, type);
    });
}

/// Makes `value` one of this type, where only its spelling differs. False if it is of another.
bool convert(Value& value, const Type& type, bool follows_a_tree, std::size_t depth = 0) {
    if (!type.kind && !type.is_linked()) return true;
    if (depth < type.depth)
        return value.kind == Value::Kind::list && std::ranges::all_of(value.items, [&](Value& item) {
                   return convert(item, type, follows_a_tree, depth + 1);
               });
    return type.is_linked() ? convert_linked(value, type, follows_a_tree) : convert_single(value, type);
}

Call converted(const Binding& binding, Call call) {
    bool follows_a_tree = false;
    for (std::size_t place = 0; place < std::min(call.values.size(), call.function->parameters.size()); ++place) {
        const Parameter& parameter = call.function->parameters[place];
        Value& value = call.values[place];
        // LeetCode's own template has the annotations, so they are right.
        const bool defies_annotation =
            parameter.type.is_single && value.kind == Value::Kind::list && binding.target->is_from_leetcode();
        if (defies_annotation || !convert(value, parameter.type, follows_a_tree))
            throw Error(say("{}: the parameter `{}` is of type {}, and cannot take {}",
                            "{}: 매개변수 `{}`의 자료형은 {}인데 값은 {}입니다", binding.file, visible(parameter.name),
                            visible(parameter.type.text), visible_head(written(value), 40)),
                        say("correct the spec, or give the parameter the type that the judge does",
                            "명세를 고치거나, 매개변수의 자료형을 문제에 주어진 대로 쓰세요"));
        follows_a_tree |= parameter.type.linked == Linked::tree;
    }
    return call;
}

std::vector<Value> values_for(const Binding& binding, std::string_view input) {
    auto given = binding.spec ? from_spec(binding.spec, input, binding.names) : std::nullopt;
    if (!given) given = from_lines(input);
    if (!given)
        throw Error(say("the input \"{}\" gives no arguments for a function",
                        "입력 \"{}\"에서 함수의 인자를 알 수 없습니다", visible_head(input, 60)),
                    say("it must fit the spec, or have a line such as `n = 5` for each, with lists 16 deep at most",
                        "명세에 맞거나, 인자마다 `n = 5` 같은 줄이 있어야 합니다. 리스트는 16겹까지입니다"));
    std::vector<std::string> present;
    std::ranges::transform(*given, std::back_inserter(present), &Argument::name);
    std::vector<Value> values;
    for (const std::string& name : binding.names) {
        const auto argument = std::ranges::find(*given, name_like(name, present).value_or(name), &Argument::name);
        if (argument == given->end())
            throw Error(say("the input \"{}\" has no value for `{}`", "입력 \"{}\"에 `{}` 값이 없습니다",
                            visible_head(input, 60), visible(name)));
        values.push_back(std::move(argument->value));
    }
    return values;
}

Call operation_for(const Binding& binding, const std::string& name, std::vector<Value> values) {
    // Older statements write no arguments as [null].
    const auto takes_none = [&](const Function& method) { return method.name == name && method.required() == 0; };
    if (values == std::vector{Value()} && std::ranges::any_of(binding.target->functions, takes_none)) values.clear();
    for (const Function& method : binding.target->functions) {
        if (method.name != name || method.required() != values.size()) continue;
        expect_types(binding.file, method);
        return converted(binding, {&method, std::move(values)});
    }
    throw Error(say("{}: the class `{}` has no public `{}` that takes {} arguments",
                    "{0}: `{1}` 클래스에 인자 {3}개를 받는 공개 메서드 `{2}` 정의가 없습니다", binding.file,
                    visible(binding.target->first().name), visible(name), values.size()));
}

std::vector<Call> operations_for(const Binding& binding, const Value& names, Value& arguments) {
    const std::string& own = binding.target->first().name;
    const auto is_a_list = [](const Value& value) { return value.kind == Value::Kind::list; };
    if (names.items.empty() || names.items[0].text != own || names.items.size() != arguments.items.size() ||
        !std::ranges::all_of(arguments.items, is_a_list))
        throw Error(say("the operations must start with \"{}\", and each must have its list of arguments",
                        "연산은 \"{}\"부터 시작해야 하고, 연산마다 인자 리스트가 있어야 합니다", visible(own)));
    std::vector<Call> calls;
    calls.reserve(names.items.size());
    for (std::size_t at = 0; at < names.items.size(); ++at)
        calls.push_back(operation_for(binding, names.items[at].text, std::move(arguments.items[at].items)));
    return calls;
}

std::string sent(const Value& value, const Type& type, std::size_t depth = 0) {
    if (!type.is_linked()) return written(value);
    if (depth == type.depth) {
        const char* shape = value.kind != Value::Kind::list ? "node" : type.linked == Linked::tree ? "tree" : "list";
        return fmt::format("{{\"{}\": {}}}", shape, written(value));
    }
    std::string items;
    for (const Value& item : value.items) items += (items.empty() ? "" : ", ") + sent(item, type, depth + 1);
    return '[' + items + ']';
}

} // namespace

std::vector<Call> Binding::calls_for(std::string_view input) const {
    std::vector<Value> values = values_for(*this, input.substr(input.rfind(end_of_call) + 1));
    if (target->is_class) return operations_for(*this, values[0], values[1]);
    std::vector<Call> calls;
    calls.push_back(converted(*this, {&target->first(), std::move(values)}));
    return calls;
}

std::string Binding::line_for(std::span<const Call> calls, std::string_view extra) const {
    std::string line;
    for (const Call& call : calls) {
        line += line.empty() ? "[" : ", [";
        if (target->is_class) line += std::to_string(call.function - target->functions.data());
        for (std::size_t place = 0; place < call.values.size(); ++place)
            line.append(line.ends_with('[') ? "" : ", ").append(sent(call.values[place], call.type_at(place)));
        if (!extra.empty()) line.append(line.ends_with('[') ? "" : ", ").append(extra);
        line += ']';
    }
    return target->is_class ? '[' + line + "]\n" : line + '\n';
}

void expect_types(const std::string& file, const Function& function) {
    const auto expect = [&](const Type& type, const Message& what) {
        if (type.can_be_passed) return;
        throw Error(say("{}: {} is of type {}, which puri cannot pass",
                        "{}: {}의 자료형({})은 puri가 주고받을 수 없습니다", file, what, visible(type.text)),
                    say("it passes numbers, booleans, strings, ListNode, TreeNode, and lists of those or of lists",
                        "수, 불리언, 문자열, ListNode, TreeNode와 이들의 (중첩) 리스트만 지원합니다"));
    };
    for (const Parameter& parameter : function.parameters)
        if (!parameter.optional)
            expect(parameter.type, say("the parameter `{}`", "매개변수 `{}`", visible(parameter.name)));
    expect(function.result, say("the result", "반환값"));
}

bool can_be_called(const Function& function) {
    return function.result.can_be_passed && std::ranges::all_of(function.parameters, [](const Parameter& parameter) {
               return parameter.optional || parameter.type.can_be_passed;
           });
}

} // namespace puri::functions
