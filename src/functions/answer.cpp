#include "functions/answer.hpp"

#include "functions/caller.hpp"
#include "process/channels/channel.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

namespace puri::functions {
namespace {

/// Removes every line of a result from `printed`, and gives the last.
std::string take_last_result(std::string& printed) {
    std::string last;
    for (std::size_t mark = 0; (mark = printed.find(result_mark, mark)) != std::string::npos;) {
        const std::size_t start = mark + result_mark.size();
        const std::size_t end = std::min(printed.find('\n', start), printed.size());
        last = printed.substr(start, end - start);
        printed.erase(mark, end + 1 - mark);
    }
    return last;
}

/// No answer is better than one that every solution would miss.
void object(const Target& target, run::Result& result, const Note& note, std::string_view cause) {
    result.remark = note;
    if (!target.is_reference || !result.ok()) return;
    result.code = 1;
    result.errors.append(cause).push_back('\n');
}

/// LeetCode writes a missing node as an empty list.
void empty_for_null(Value& value, std::size_t depth) {
    if (depth == 0 && value.kind == Value::Kind::nothing) value.kind = Value::Kind::list;
    if (depth > 0)
        for (Value& item : value.items) empty_for_null(item, depth - 1);
}

bool takes_nodes(const Call& call) {
    return std::ranges::any_of(call.function->parameters, &Type::is_linked, &Parameter::type);
}

/// As when two nodes of a tree are given by their values, and their common ancestor is asked for.
bool names_a_node(const Call& call) {
    for (std::size_t place = 0; place < call.values.size(); ++place) {
        const Type type = call.type_at(place);
        const Value* value = &call.values[place];
        if (type.depth > 0 && !value->items.empty()) value = value->items.data();
        if (type.is_linked() && value->kind != Value::Kind::list) return true;
    }
    return false;
}

void spell_result(Value& value, const Call& call) {
    const Type& type = call.function->result;
    if (type.is_void())
        value = {};
    else if (type.is_linked() && type.depth == 0 && names_a_node(call))
        value = value.items.empty() ? Value() : Value(value.items[0]);
    else if (type.is_linked() || (type.text.empty() && takes_nodes(call)))
        empty_for_null(value, type.depth);
}

/// `text` after `change` has worked on its value. One that is no value stays as it is.
template <class Change>
std::string respelled(std::string_view text, const Change& change) {
    std::string_view rest = text;
    auto value = take_value(rest, "");
    if (value) change(*value);
    return value ? written(*value) : std::string(text);
}

std::string answer_in(std::string_view line, const Binding& binding, std::span<const Call> calls) {
    const Target& target = *binding.target;
    const Call& call = calls[0];
    if (target.is_class)
        return respelled(line, [&](Value& results) {
            for (std::size_t at = 0; at < std::min(calls.size(), results.items.size()); ++at)
                spell_result(results.items[at], calls[at]);
        });
    if (!target.changed)
        return call.function->result.is_linked() || takes_nodes(call)
                   ? respelled(line, [&](Value& value) { spell_result(value, call); })
                   : std::string(line);
    const std::string_view returned = line.substr(0, line.find('\t'));
    const std::string_view changed = line.substr(std::min(returned.size() + 1, line.size()));
    if (call.function->result.is_void()) return changed == "null" ? "[]" : std::string(changed);
    const auto keep_the_first = [&](Value& list) {
        const std::int64_t length = spec::parse_integer(returned).value_or(0);
        list.items.resize(std::clamp<std::int64_t>(length, 0, std::ssize(list.items)));
    };
    return fmt::format("{}, {} = {}", returned, binding.names[*target.changed], respelled(changed, keep_the_first));
}

/// With strings in the line, the mark may be a part of one.
bool has_cycle(std::string_view line) {
    return contains(line, cycle_mark) && !contains(line, '"');
}

/// The first integer in `value` that a double may have to round.
const Value* first_past_doubles(const Value& value) {
    constexpr std::int64_t most = (std::int64_t{1} << 53) - 1;
    if (value.kind == Value::Kind::integer) {
        const auto number = spec::parse_integer(value.text);
        if (!number || *number > most || *number < -most) return &value;
    }
    for (const Value& item : value.items)
        if (const Value* found = first_past_doubles(item)) return found;
    return nullptr;
}

} // namespace

void take_answer(const Binding& binding, std::span<const Call> calls, std::optional<std::size_t> rebound_line,
                 run::Result& result) {
    const Target& target = *binding.target;
    const Function& function = target.first();
    std::string printed = std::exchange(result.output, {});
    const std::string line = take_last_result(printed);
    run::add_debug_output(result, printed);
    if (!result.ok()) return;
    if (!line.empty()) result.output = answer_in(line, binding, calls) + '\n';
    if (has_cycle(line)) {
        result.output = filled(result.output, {{fmt::format("\"{}\"", cycle_mark), std::string(cycle_mark)}});
        object(target, result, Note("cycle"), "its result has a cycle");
    } else if (target.changed && !line.empty()) {
        const std::string name = visible(function.parameters[*target.changed].name);
        if (rebound_line)
            result.remark = Note("argument-rebound", name).at(rebound_line);
        else if (line.ends_with('\t' + written(calls[0].values[*target.changed])))
            result.remark = Note("argument-unchanged", name);
    } else if (line.empty() || (line == "null" && !function.result.is_linked())) {
        const bool may_work_in_place = !line.empty() && function.result.text.empty() && target.is_from_leetcode() &&
                                       !calls[0].values.empty() && calls[0].values[0].kind == Value::Kind::list;
        const Note note = may_work_in_place ? Note("maybe-in-place", visible(function.name))
                                            : Note("nothing-returned", visible(function.name));
        if (result.output == "[]\n")
            result.remark = note;
        else
            object(target, result, note, function.name + " returned nothing");
    }
}

void doubt_rounding(const Target& target, std::span<const Call> calls, run::Result& result) {
    for (const Call& call : calls)
        for (const Value& value : call.values)
            if (const Value* large = first_past_doubles(value))
                return object(target, result, Note("rounded-integer", visible_head(large->text, 40)),
                              "JavaScript rounds an argument past 2^53");
}

} // namespace puri::functions
