#include "format/learn/testlib.hpp"

#include "format/learn/pattern.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace puri::learn {
namespace {

bool calls_one_of(const Expr& call, std::string_view names) {
    return call.kind == Expr::Kind::call && !call.parts.empty() && call.parts[0].kind == Expr::Kind::name &&
           puri::is_among(call.text, names);
}

/// Few statements allow more than two, whatever their validators do.
int decimals_for(const Range& range) {
    constexpr int most = 9;
    int decimals = 2;
    const auto fits = [&](const Value& bound) {
        const Number scaled = bound.offset * std::pow(Number{10}, decimals);
        return std::abs(scaled - std::round(scaled)) < 1e-6 * std::min<Number>(1, std::abs(scaled)) || scaled == 0;
    };
    while (decimals < most && !(fits(range.low) && fits(range.high))) ++decimals;
    return decimals;
}

Item number_read_by(std::string_view function, std::span<const Value> arguments) {
    const auto bound = [&](std::size_t at) {
        return arguments.size() >= 2 && arguments[at].is_number() && !arguments[at].summed_at ? arguments[at] : Value();
    };
    Item item{.name = "x", .range = {bound(0), bound(1)}};
    if (!item.range.low.is_number()) item.range.low = constant(arguments.size() >= 2 ? 1 : 0);
    if (contains(function, "Double") || contains(function, "Real"))
        item.decimals = contains(function, "Strict") && arguments.size() >= 4 ? static_cast<int>(arguments[3].offset)
                                                                              : decimals_for(item.range);
    return item;
}

bool looks_for_white_space(const Expr& expr) {
    return expr.calls("unreadChar") || (expr.is("==") && expr.parts[1].kind == Expr::Kind::letter &&
                                        (expr.parts[1].text == " " || expr.parts[1].text == "\n"));
}

void spell_out(Expr& expr, bool reads_letters) {
    for (Expr& part : expr.parts) spell_out(part, reads_letters);
    if (!calls_one_of(expr, "readChar")) return;
    const Expr stream = expr.parts[0];
    const std::string wanted = expr.parts.back().kind == Expr::Kind::letter ? expr.parts.back().text : "";
    if (wanted == " " || wanted == "\n") {
        expr = {Expr::Kind::call, wanted == " " ? "readSpace" : "readEoln", {stream}};
    } else if (reads_letters || !wanted.empty()) {
        const Expr pattern{Expr::Kind::text, wanted.empty() ? "[!-~]" : "\\" + wanted};
        const Expr token{Expr::Kind::call, "readToken", {stream, pattern, {Expr::Kind::text, "c"}}};
        expr = {Expr::Kind::operation, "[]", {token, {Expr::Kind::number, "0"}}};
    }
}

void spell_out(Statement& statement, bool reads_letters) {
    spell_out(statement.expr, reads_letters);
    for (Statement& part : statement.parts) spell_out(part, reads_letters);
}

} // namespace

void spell_out_read_char(Program& program) {
    for (auto& [name, function] : program.functions)
        spell_out(function.body, !any_in(function.body, looks_for_white_space));
}

bool reads_value(const Expr& call) {
    return reads_whole_line(call) ||
           calls_one_of(call, "readInt readInteger readLong readUnsignedLong readDouble readReal readStrictDouble "
                              "readStrictReal readToken readWord readInts readIntegers readLongs readDoubles "
                              "readReals readTokens readWords");
}

bool reads_gap(const Expr& call) {
    return calls_one_of(call, "readSpace readEoln");
}

bool reads_whole_line(const Expr& call) {
    return calls_one_of(call, "readLine readString");
}

bool asks_for_the_end(const Expr& call) {
    return calls_one_of(call, "eof seekEof");
}

Item item_read_by(std::string_view function, std::span<const Value> arguments) {
    if (function.ends_with('s') && !arguments.empty()) {
        Item item = item_read_by(function.substr(0, function.size() - 1), arguments.subspan(1));
        item.count = arguments[0];
        return item;
    }
    const bool is_token = function == "readToken" || function == "readWord";
    const bool is_text = is_token || function == "readLine" || function == "readString";
    const bool has_pattern = is_text && !arguments.empty() && arguments[0].kind == Value::Kind::literal;
    Item item = is_text ? item_matching(has_pattern ? arguments[0].text : "[^]+", is_token)
                        : number_read_by(function, arguments);
    if (is_text) item.name = std::string("s");
    if (arguments.size() > 1 && arguments.back().kind == Value::Kind::literal) item.name = arguments.back().text;
    return item;
}

} // namespace puri::learn
