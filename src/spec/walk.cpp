#include "spec/walk.hpp"

#include "spec/arithmetic.hpp"

namespace puri::spec {

Walk::Walk(const Syntax& syntax)
    : syntax_(syntax), tree_(syntax.fields.size()), memos_(syntax.slots), changed_(syntax.fields.size()) {
    for (FieldId id = 0; id < tree_.size(); ++id) tree_[id].holds_text = field(id).type != Type::integer;
    tree_[root].spans.resize(1);
    restart();
}

void Walk::restart() {
    steps_ = 0;
    truncate(root, 0);
    begin_pass(root);
}

void Walk::open(FieldId list) {
    tree_[list].spans.back().present = true;
    for (const Expr* sum : field(list).sums) memos_[sum->slot].number = {};
    touch(list);
}

void Walk::grow(FieldId id) {
    Column& column = tree_[id];
    column.spans.back().end = static_cast<std::uint32_t>(++column.size);
    column.spans.back().present = true;
    touch(id);
}

void Walk::expect_passes(FieldId loop, std::int64_t passes) const {
    if (steps_ + Wide{passes} * (field(loop).members.size() + 1) <= most_steps) return;
    throw Error(syntax_.place(field(loop).statement->where),
                say("this repeat goes past the limit of {} steps", "이 repeat가 한도인 {}단계를 넘습니다", most_steps));
}

void Walk::begin_pass(FieldId loop) {
    const Field& repeat = field(loop);
    expect_passes(loop, 1);
    steps_ += repeat.members.size() + 1;
    grow(loop);
    for (const FieldId member : repeat.members) {
        const auto size = static_cast<std::uint32_t>(tree_[member].size);
        tree_[member].spans.push_back({size, size});
    }
}

void Walk::end_pass(FieldId loop) {
    for (const Expr* sum : field(loop).sums) memos_[sum->slot].number = number(*sum);
}

void Walk::add(FieldId id, std::int64_t value) {
    if (tree_[id].holds_text) {
        add(id, std::to_string(value));
        return;
    }
    tree_[id].values.push_back(value);
    grow(id);
}

void Walk::add(FieldId id, std::string_view text) {
    Column& column = tree_[id];
    column.letters += text;
    column.values.push_back(std::ssize(column.letters));
    grow(id);
}

void Walk::truncate(FieldId id, std::size_t size) {
    Column& column = tree_[id];
    if (size == column.size) return;
    for (const FieldId member : field(id).members) {
        truncate(member, tree_[member].spans[size].begin);
        tree_[member].spans.resize(size);
    }
    if (column.holds_text) column.letters.resize(column.start(size));
    column.values.resize(std::min(size, column.values.size()));
    column.size = size;
    column.spans.back().end = static_cast<std::uint32_t>(size);
    touch(id);
}

void Walk::undo_pass(FieldId loop) {
    truncate(loop, tree_[loop].size - 1);
}

void Walk::undo_branch(const Statement& either) {
    for (FieldId id = either.field; id < either.end_field; ++id) {
        if (field(id).loops.back() != field(either.field).loops.back()) continue;
        truncate(id, span(id).begin);
        tree_[id].spans.back().present = false;
    }
}

Column& Walk::amend(FieldId id) {
    for (const FieldId loop : field(id).loops) touch(loop);
    touch(id);
    return tree_[id];
}

Span Walk::children(Node list) const {
    const auto& loops = field(list.field).loops;
    return tree_[list.level + 1 < loops.size() ? loops[list.level + 1] : list.field].spans[list.index];
}

/// Nothing for a pass that did not read the field.
std::optional<Walk::Node> Walk::child(Node list, std::size_t index) const {
    const Node inner{list.field, list.level + 1, index};
    if (!is_list(inner)) return inner;
    const Span inside = children(inner);
    if (!inside.present) return std::nullopt;
    const Field& named = field(list.field);
    const bool is_single = inner.level + 1 == named.loops.size() && named.role == Field::Role::single;
    return is_single ? Node{list.field, inner.level + 1, inside.begin} : inner;
}

std::size_t Walk::position(const Expr& index, std::size_t size) {
    const Wide wanted = number(index.args[1]).units;
    if (wanted >= 1 && wanted <= size) return static_cast<std::size_t>(wanted - 1);
    throw Error(syntax_.place(index.where),
                say("`{}`: index {} is outside 1..{}", "`{}`: 인덱스 {}, 범위 1..{} 밖입니다",
                    syntax_.quote(index.where), wanted, size));
}

Walk::Node Walk::node(const Expr& expr) {
    if (expr.op == Op::name) {
        if (expr.depth == 0) return {expr.field, expr.level, tree_[expr.field].size - 1};
        return {expr.field, expr.level - 1, tree_[field(expr.field).loops[expr.level - 1]].size - 1};
    }
    const Node list = node(expr.args[0]);
    const Field& named = field(list.field);
    if (expr.depth == 0) {
        const Span all = entries_within(syntax_, tree_, list.field, {named.loops[list.level], list.index});
        return {list.field, named.loops.size(), all.begin + position(expr, all.size())};
    }
    const Span passes = children(list);
    if (!named.conditional) return *child(list, passes.begin + position(expr, passes.size()));
    std::vector<Node> present;
    for (std::size_t pass = passes.begin; pass < passes.end; ++pass)
        if (const auto inner = child(list, pass)) present.push_back(*inner);
    return present[position(expr, present.size())];
}

Cell Walk::cell(const Expr& expr) {
    if (expr.depth > 0) return {expr.field, memos_[expr.slot].entry};
    const Node found = node(expr);
    return {found.field, found.index};
}

Number Walk::this_pass(const Expr& running_sum) {
    const Expr& term = running_sum.args[0];
    return std::ranges::all_of(term.reads, [&](FieldId id) { return span(id).present; }) ? number(term) : Number{};
}

Number Walk::number(const Expr& expr) {
    switch (expr.op) {
    case Op::number: return expr.number;
    case Op::name:
    case Op::index: {
        const auto [id, entry] = cell(expr);
        return tree_[id].holds_text ? *parse_decimal(tree_[id].text(entry)) : Number{tree_[id].values[entry]};
    }
    case Op::ordinal: return {span(expr.field).size() + (field(expr.field).role == Field::Role::array ? 1 : 0)};
    case Op::branch: return {std::ranges::count(expr.args, Number{tree_[expr.field].values.back()}, &Expr::number)};
    case Op::len: return {text(expr.args[0]).size()};
    case Op::running_sum: return combine(syntax_, expr, memos_[expr.slot].number, this_pass(expr));
    default:
        if (!is_arithmetic(expr.op)) return list_function(expr);
        return calculate(syntax_, expr, [&](const Expr& arg) { return number(arg); });
    }
}

std::string_view Walk::text(const Expr& expr) {
    if (expr.op == Op::text) return expr.text;
    if (expr.op == Op::index && expr.args[0].depth == 0) {
        const std::string_view whole = text(expr.args[0]);
        return whole.substr(position(expr, whole.size()), 1);
    }
    const auto [id, entry] = cell(expr);
    return tree_[id].text(entry);
}

std::strong_ordering Walk::compare(const Expr& a, const Expr& b) {
    return is_numeric(a.type) ? number(a) <=> number(b) : text(a) <=> text(b);
}

bool Walk::holds(const Expr& condition) {
    const auto& args = condition.args;
    switch (condition.op) {
    case Op::less: return std::is_lt(compare(args[0], args[1]));
    case Op::at_most: return std::is_lteq(compare(args[0], args[1]));
    case Op::equal: return std::is_eq(compare(args[0], args[1]));
    case Op::unequal: return std::is_neq(compare(args[0], args[1]));
    case Op::both: return holds(args[0]) && holds(args[1]);
    case Op::either: return holds(args[0]) || holds(args[1]);
    case Op::opposite: return !holds(args[0]);
    default: return list_function(condition).units != 0;
    }
}

std::int64_t Walk::count(const Expr& expr) {
    const Wide value = number(expr).units;
    if (value >= 0) return Bounds{0, greatest_value}.nearest(value);
    throw Error(syntax_.place(expr.where),
                say("`{}` is {}, and a count or length cannot be negative",
                    "`{}` 값이 {}입니다. 개수나 길이는 음수일 수 없습니다", syntax_.quote(expr.where), value),
                say("narrow the ranges that it depends on", "이 식에 쓰인 값의 범위를 좁히세요"));
}

Bounds Walk::counts(const Range& range) {
    const std::int64_t low = count(range.low);
    return {low, range.single ? low : count(range.high)};
}

Bounds Walk::bounds(const Range& range) {
    const Wide low = number(range.low).units;
    const Wide high = number(range.high).units;
    if (low > any_value.high || high < any_value.low || low > high) return {1, 0};
    return {any_value.nearest(low), any_value.nearest(high)};
}

Bounds Walk::vertices(const Expr& graph) {
    Bounds found{any_value.high, any_value.low};
    for (const Expr& low : graph.least_vertex) found.low = std::min(found.low, any_value.nearest(number(low).units));
    for (const Expr& high : graph.greatest_vertex)
        found.high = std::max(found.high, any_value.nearest(number(high).units));
    return found;
}

} // namespace puri::spec
