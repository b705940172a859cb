// The part of a Walk that gives list functions their values.

#include "spec/arithmetic.hpp"
#include "spec/properties.hpp"
#include "spec/rows.hpp"
#include "spec/walk.hpp"

#include <array>

namespace puri::spec {
namespace {

/// The named lists that an element-by-element expression is made of.
void collect_leaves(const Expr& expr, std::vector<const Expr*>& leaves) {
    if (expr.depth == 0) return;
    if (!is_arithmetic(expr.op))
        leaves.push_back(&expr);
    else
        for (const Expr& arg : expr.args) collect_leaves(arg, leaves);
}

} // namespace

/// Whether what is remembered of `expr` is newer than all that `source` reads. Afterwards it counts as new.
bool Walk::is_fresh(const Expr& expr, const Expr& source) {
    const std::uint64_t known_since = std::exchange(memos_[expr.slot].time, clock_);
    return known_since > 0 &&
           std::ranges::all_of(source.reads, [&](FieldId id) { return changed_[id] <= known_since; });
}

/// Calls `visit` with each named list in `lists` standing for its next element.
void Walk::for_each_element(std::span<const Expr> lists, const Visit& visit) {
    std::vector<const Expr*> leaves;
    for (const Expr& list : lists) collect_leaves(list, leaves);
    std::vector<Node> nodes;
    nodes.reserve(leaves.size());
    for (const Expr* leaf : leaves) nodes.push_back(node(*leaf));
    zip(leaves, nodes, visit);
}

void Walk::zip(std::span<const Expr* const> leaves, std::span<const Node> nodes, const Visit& visit) {
    std::optional<std::size_t> size;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        memos_[leaves[i]->slot].entry = nodes[i].index;
        if (!is_list(nodes[i])) continue;
        if (size && *size != children(nodes[i]).size())
            throw Error(syntax_.place(leaves[i]->where),
                        say("lists of different lengths are joined here: {} and {}",
                            "길이가 다른 목록을 함께 썼습니다: {}, {}", *size, children(nodes[i]).size()));
        size = children(nodes[i]).size();
    }
    if (!size) {
        visit();
        return;
    }
    std::vector<Node> inner(nodes.begin(), nodes.end());
    for (std::size_t k = 0; k < *size; ++k) {
        bool all_read = true;
        for (std::size_t i = 0; i < nodes.size() && all_read; ++i) {
            if (!is_list(nodes[i])) continue;
            const auto element = child(nodes[i], children(nodes[i]).begin + k);
            all_read = element.has_value();
            if (element) inner[i] = *element;
        }
        if (all_read) zip(leaves, inner, visit);
    }
}

Number Walk::list_function(const Expr& expr) {
    if (expr.op == Op::count) return tally(expr);
    if (is_fresh(expr, expr)) return memos_[expr.slot].number;
    // Until the value is stored it must not count as known: a caller may catch an Error and ask again.
    const std::uint64_t now = std::exchange(memos_[expr.slot].time, 0);
    const bool ordered = expr.op == Op::sorted || expr.op == Op::increasing;
    const bool of_each = expr.op == Op::prime || expr.op == Op::balanced;
    const Number value = expr.op < Op::count ? fold(expr)
                                             : Number{ordered   ? in_order(expr)
                                                      : of_each ? all_have(expr)
                                                                : rows_fit(expr)};
    memos_[expr.slot].time = now;
    return memos_[expr.slot].number = value;
}

Number Walk::fold(const Expr& expr) {
    std::optional<Number> result;
    for_each_element(expr.args, [&] {
        const Number next = number(expr.args[0]);
        result = result ? combine(syntax_, expr, *result, next) : next;
    });
    if (result || expr.op == Op::sum) return result.value_or(Number{});
    throw Error(syntax_.place(expr.where),
                say("`{}` is taken over an empty list", "`{}`: 목록이 비어 있습니다", syntax_.quote(expr.where)));
}

Number Walk::tally(const Expr& expr) {
    const Expr& list = expr.args[0];
    const auto key = [&](const Expr& value) {
        return is_numeric(value.type) ? to_text(trimmed(number(value))) : std::string(text(value));
    };
    auto& counts = memos_[expr.slot].tally;
    if (!is_fresh(expr, list)) {
        counts.clear();
        const bool by_letter = expr.args[1].type == Type::letter && (list.type == Type::text || list.depth == 0);
        std::array<std::int64_t, 128> letters{};
        for_each_element({&list, 1}, [&] {
            if (!by_letter)
                ++counts[key(list)];
            else
                for (const char letter : text(list)) ++letters[letter];
        });
        for (std::size_t letter = 0; letter < letters.size(); ++letter)
            if (letters[letter] > 0) counts[{static_cast<char>(letter)}] = letters[letter];
    }
    const auto found = counts.find(key(expr.args[1]));
    return {found == counts.end() ? 0 : found->second};
}

bool Walk::all_have(const Expr& property) {
    const Expr& list = property.args[0];
    bool all = true;
    for_each_element(property.args, [&] {
        if (!all) return;
        all = property.op == Op::prime ? is_prime(number(list).units) : is_balanced(text(list));
        if (!all && list.op == Op::name) culprit = cell(list);
    });
    return all;
}

bool Walk::in_order(const Expr& expr) {
    const Expr& list = expr.args[0];
    const auto out_of_order = [&](const auto& a, const auto& b) { return expr.op == Op::sorted ? a > b : a >= b; };
    if (list.depth == 0) return std::ranges::adjacent_find(text(list), out_of_order) == text(list).end();
    using Value = std::pair<Number, std::string_view>;
    std::optional<Value> previous;
    bool ordered = true;
    for_each_element(expr.args, [&] {
        const Value next = is_numeric(list.type) ? Value{number(list), {}} : Value{{}, text(list)};
        if (ordered && previous && out_of_order(*previous, next)) {
            ordered = false;
            if (!is_arithmetic(list.op)) culprit = cell(list);
        }
        previous = next;
    });
    return ordered;
}

bool Walk::rows_fit(const Expr& expr) {
    const Expr& first = expr.args[0];
    std::vector<Wide> rows;
    if (first.depth == 0) {
        rows.assign(text(first).begin(), text(first).end());
        return !first_repeat(rows, 1);
    }
    std::vector<std::uint32_t> entries;
    std::unordered_map<std::string, Wide> serials;
    for_each_element(expr.args, [&] {
        if (!is_arithmetic(first.op)) entries.push_back(static_cast<std::uint32_t>(cell(first).entry));
        for (const Expr& list : expr.args) {
            if (list.type == Type::integer) {
                rows.push_back(number(list).units);
                continue;
            }
            const auto key = list.type == Type::real ? to_text(trimmed(number(list))) : std::string(text(list));
            rows.push_back(serials.emplace(key, serials.size()).first->second);
        }
    });
    if (expr.op == Op::acyclic) return is_acyclic(rows);
    if (expr.op == Op::tree && vertices(expr).width() != rows.size() / 2 + 1) return false;
    if (expr.op == Op::tree || expr.op == Op::connected) return is_connected(rows, vertices(expr));
    std::optional<std::size_t> fault;
    for (std::size_t at = 0; expr.least_rank && !fault && at < rows.size(); ++at)
        if (rows[at] < *expr.least_rank || rows[at] - *expr.least_rank >= rows.size()) fault = at;
    if (!fault)
        fault = expr.op == Op::simple ? first_not_simple(std::move(rows)) : first_repeat(rows, expr.args.size());
    if (fault && !entries.empty()) culprit = Cell{first.field, entries[*fault]};
    return !fault;
}

} // namespace puri::spec
