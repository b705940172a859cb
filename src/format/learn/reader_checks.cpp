#include "format/learn/reader.hpp"

#include <algorithm>

namespace puri::learn {
namespace {

std::string mirrored(std::string sign) {
    if (sign[0] == '<' || sign[0] == '>') sign[0] = sign[0] == '<' ? '>' : '<';
    return sign;
}

std::vector<const Expr*> alternatives_in(const Expr& expr) {
    if (!expr.is("||")) return {&expr};
    std::vector<const Expr*> all = alternatives_in(expr.parts[0]);
    std::ranges::copy(alternatives_in(expr.parts[1]), std::back_inserter(all));
    return all;
}

} // namespace

void Reader::ensure(const Expr& condition) {
    const bool compares = std::ranges::any_of(std::array{"==", "<", "<=", ">", ">="},
                                              [&](const char* sign) { return condition.is(sign); });
    if (condition.is("&&")) {
        for (const Expr& part : condition.parts) ensure(part);
    } else if (compares) {
        ensure_comparison(condition);
    } else if (condition.kind == Expr::Kind::call && program_.functions.contains(condition.text)) {
        call_own(program_.functions.at(condition.text), condition, true);
    } else if (!ensure_one_of(condition)) {
        ensure(evaluate(condition));
    }
}

/// `word == "push" || word == "pop"`
bool Reader::ensure_one_of(const Expr& condition) {
    int item = -1;
    std::vector<std::string> choices;
    for (const Expr* test : alternatives_in(condition)) {
        if (!test->is("==") || test->parts[1].kind != Expr::Kind::text || !path_.is_true()) return false;
        const int own = evaluate(test->parts[0]).item;
        if (own < draft_.first_own_item || (item >= 0 && own != item)) return false;
        item = own;
        choices.push_back(test->parts[1].text);
    }
    draft_.format.items[item].choices = choices;
    draft_.format.items[item].pieces.clear();
    return true;
}

void Reader::ensure_comparison(const Expr& comparison) {
    const std::string& sign = comparison.text;
    const Value left = evaluate(comparison.parts[0]);
    const Value right = evaluate(comparison.parts[1]);
    if (left.kind == Value::Kind::passes && right.is_constant() && sign.starts_with('<'))
        draft_.format.most_passes = right.offset - (sign == "<" ? 1 : 0);
    if (!path_.is_true() || (!draft_.narrow(sign, left, right) && !draft_.narrow(mirrored(sign), right, left)))
        ensure(combined(sign, left, right));
}

void Reader::ensure(const Value& condition) {
    refused_ |= condition.is_false();
    const Value whole = combined("||", negated(path_), condition);
    if (whole.rough || whole.kind != Value::Kind::number) return;
    if (whole.letters)
        draft_.narrow_letters(whole.item, *whole.letters);
    else if (whole.text.empty() || whole.binding > Value::Binding::comparison)
        return;
    else if (whole.summed_at && *whole.summed_at < depth_)
        deferred_.emplace_back(*whole.summed_at, whole.text);
    else
        draft_.lines.add(draft_.format.require(whole.text, true));
}

} // namespace puri::learn
