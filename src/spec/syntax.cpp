#include "spec/syntax.hpp"

#include "text/unicode.hpp"

namespace puri::spec {

std::vector<const Expr*> Domain::expressions() const {
    if (kind == Kind::integer || kind == Kind::real) return {&range.low, &range.high};
    std::vector<const Expr*> all;
    all.reserve(members.size() + 2 * pieces.size());
    for (const Expr& member : members) all.push_back(&member);
    for_each_piece(pieces, [&](const Piece& piece) { all.insert(all.end(), {&piece.length.low, &piece.length.high}); });
    return all;
}

bool Domain::is_compound() const {
    return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.kind != Piece::Kind::letters; });
}

std::string Syntax::quote(Extent where) const {
    return visible_head(std::string_view(text).substr(where.begin, where.end - where.begin), 80);
}

std::vector<FieldId> names_in(const Expr& expr) {
    std::vector<FieldId> names;
    for_each_part(expr, [&](const Expr& part) {
        if (part.op == Op::name) names.push_back(part.field);
    });
    return names;
}

std::vector<const Expr*> conjuncts(const Expr& condition) {
    if (condition.op != Op::both) return {&condition};
    auto parts = conjuncts(condition.args[0]);
    for (const Expr* part : conjuncts(condition.args[1])) parts.push_back(part);
    return parts;
}

} // namespace puri::spec
