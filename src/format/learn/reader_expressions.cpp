#include "format/learn/library.hpp"
#include "format/learn/reader.hpp"
#include "format/learn/testlib.hpp"

#include <algorithm>
#include <utility>

namespace puri::learn {

Value Reader::evaluate(const Expr& expr) {
    count_step();
    switch (expr.kind) {
    case Expr::Kind::number: return constant(std::strtold(expr.text.c_str(), nullptr));
    case Expr::Kind::letter: return constant(expr.text[0]);
    case Expr::Kind::text: return literal(expr.text);
    case Expr::Kind::name: return variable(expr.text);
    case Expr::Kind::call: return draft_.refreshed(call(expr));
    case Expr::Kind::operation: return expr.assigns() ? assign(expr) : operate(expr);
    default:
        for (const Expr& part : expr.parts) evaluate(part);
        return {};
    }
}

Value Reader::variable(const std::string& name) const {
    return variables_.contains(name) ? draft_.refreshed(variables_.at(name)) : library_constant(name);
}

Value Reader::operate(const Expr& expr) {
    if (expr.is("[]"))
        if (const std::string key = key_of(expr); variables_.contains(key)) return variable(key);
    const Value left = evaluate(expr.parts[0]);
    if (expr.is("!")) return negated(left);
    if (expr.is("?")) {
        Value chosen = evaluate(expr.parts[left.is_true() ? 1 : 2]);
        chosen.rough |= !left.is_true() && !left.is_false();
        return chosen;
    }
    const Value right = evaluate(expr.parts[1]);
    if (!expr.is("[]")) return combined(expr.text, left, right);
    Value element = indexed(left, right);
    // A test of a word's only letter is a test of the whole item.
    if (element.kind == Value::Kind::letter && left.item >= 0 && draft_.format.items[left.item].is_one_letter())
        element.item = left.item;
    return element;
}

/// The name under which a variable, an element or a field is kept. Empty if an index is not known.
std::string Reader::key_of(const Expr& place) {
    if (place.kind == Expr::Kind::name) return place.text;
    const bool is_field = place.kind == Expr::Kind::call && place.parts.size() == 1;
    const std::string owner = is_field || place.is("[]") ? key_of(place.parts[0]) : "";
    if (owner.empty()) return "";
    if (is_field) return owner + "." + place.text;
    const Expr& index = place.parts[1];
    const Value at = reads({Statement::Kind::expression, index}) ? Value() : evaluate(index);
    return at.is_number() ? owner + "[" + at.said() + "]" : "";
}

Value Reader::assign(const Expr& expr) {
    const Expr& place = expr.parts[0];
    Value value = evaluate(expr.parts[1]);
    const std::string key = key_of(place);
    if (key.empty()) return value;
    if (expr.is("+="))
        value = increased(variable(key), value);
    else if (!expr.is("=") && !expr.is(":="))
        value = combined(expr.text.substr(0, 1), variable(key), value);
    const bool is_count = value.summed_at && expr.is("+=") && !counted_.empty();
    value.rough |= !path_.is_true() && !expr.is(":=") && !is_count && !reads({Statement::Kind::expression, expr});
    if (place.is("[]") && expr.is("=")) {
        Value element = value;
        element.first_index = evaluate(place.parts[1]).least;
        collect(place, std::move(element));
    }
    return variables_[key] = value;
}

Value Reader::increased(const Value& old, const Value& step) const {
    if (!old.summed_at || *old.summed_at >= depth_) return combined("+", old, step);
    if (old.kind == Value::Kind::number)
        return combined("+", old, increased({.kind = Value::Kind::total, .summed_at = old.summed_at}, step));
    if (!step.is_constant()) return combined("+", old, step);
    if (counted_.empty() || step.offset != 1)
        return open_ && open_->depth == depth_ ? combined("+", old, step) : Value();
    Value count = combined("+", named(counted_, 0, usual_bound), constant(old.offset));
    count.summed_at = old.summed_at;
    return count;
}

/// Once the loop is over, the variable behind `list` stands for all the values of the element's item.
void Reader::collect(const Expr& list, Value element) {
    if (list.is("[]"))
        collect(list.parts[0], std::move(element));
    else if (list.kind == Expr::Kind::name && depth_ > 0 && element.item >= 0 && !element.is_length &&
             draft_.lines.holds(element.item))
        collected_.emplace_back(list.text, std::move(element));
}

Value Reader::call(const Expr& expr) {
    if (expr.parts.size() == 1 && !reads_value(expr))
        if (const std::string field = key_of(expr); variables_.contains(field)) return variable(field);
    const bool on_stream = !expr.parts.empty() && expr.parts[0].text == "inf";
    if (program_.functions.contains(expr.text) && !(on_stream && (reads_value(expr) || reads_gap(expr))))
        return call_own(program_.functions.at(expr.text), expr, false);
    if ((expr.calls("ensuref") || expr.calls("ensure") || expr.calls("assert")) && !expr.parts.empty()) {
        ensure(expr.parts[0]);
        return {};
    }
    std::vector<Value> arguments;
    arguments.reserve(expr.parts.size());
    for (const Expr& part : expr.parts) arguments.push_back(evaluate(part));
    if (reads_value(expr)) return read_item(expr, std::span(arguments).subspan(1));
    if (expr.calls("readEoln")) draft_.lines.end_line();
    if (expr.calls("quitf")) ensure(constant(0));
    if (expr.calls("push_back") && arguments.size() == 2) collect(expr.parts[0], arguments[1]);
    return library_result(expr.text, arguments);
}

Value Reader::call_own(const Function& function, const Expr& expr, bool demanded) {
    constexpr std::size_t deepest = 8;
    std::vector<Value> arguments;
    arguments.reserve(expr.parts.size());
    for (const Expr& part : expr.parts) arguments.push_back(evaluate(part));
    if (std::ranges::count(calls_, &function) > 0 || calls_.size() == deepest) return {};
    arguments.resize(function.parameters.size());
    std::map<std::string, Value> hidden;
    for (const std::string& name : function.parameters) hidden[name] = variable(name);
    any_in(function.body, [&](const Expr& part) {
        if (part.is(":=")) hidden.emplace(part.parts[0].text, variable(part.parts[0].text));
        return false;
    });
    for (std::size_t at = 0; at < arguments.size(); ++at) variables_[function.parameters[at]] = arguments[at];

    const Value path = path_;
    std::vector<Value> results = std::exchange(results_, {});
    std::swap(demanded_, demanded);
    calls_.push_back(&function);
    run(function.body);
    calls_.pop_back();
    demanded_ = demanded;
    std::swap(results_, results);
    path_ = path;
    const bool returned = std::exchange(jump_, std::nullopt).has_value();
    for (auto& [name, value] : hidden) variables_[name] = std::move(value);
    return returned && results.size() == 1 ? results[0] : Value();
}

Value Reader::read_item(const Expr& expr, std::span<const Value> arguments) {
    Item item = item_read_by(expr.text, arguments);
    if (item.count && !item.count->is_number()) throw Lost();
    const bool is_empty = item.choices == std::vector<std::string>{""};
    Value value = is_empty ? literal("") : draft_.add(std::move(item));
    if (reads_whole_line(expr)) draft_.lines.end_line();
    return value;
}

} // namespace puri::learn
