#include "spec/parse/check.hpp"

#include "spec/parse/advice.hpp"
#include "spec/parse/scope.hpp"
#include "text/words.hpp"

namespace puri::spec {
namespace {

using Kind = Statement::Kind;

Type type_of(const Domain& domain) {
    const auto is_one = [](const Expr* length) { return length->op == Op::number && length->number == Number{1}; };
    switch (domain.kind) {
    case Domain::Kind::integer: return Type::integer;
    case Domain::Kind::real: return Type::real;
    case Domain::Kind::set: return domain.members[0].op == Op::text ? Type::word : Type::integer;
    default:
        if (domain.pieces.size() > 1 || domain.is_compound()) return Type::text;
        return std::ranges::all_of(domain.expressions(), is_one) ? Type::letter : Type::text;
    }
}

bool may_hold_space(const Item& item) {
    const auto spaced = [](const std::string& text) { return contains(text, ' '); };
    return spaced(item.literal) || std::ranges::any_of(item.domain.pieces, spaced, &Piece::letters) ||
           std::ranges::any_of(item.domain.members, spaced, &Expr::text);
}

[[noreturn]] void declared_twice(const Scope& scope, Extent where, const std::string& name) {
    scope.fail(where, say("`{}` is declared twice", "`{}`: 같은 이름을 두 번 선언했습니다", name),
               say("give this one another name, such as `{}2`", "`{}2`처럼 다른 이름을 쓰세요", name));
}

// The first round makes a field of every name, since a running sum may speak of one that comes later.

FieldId add_field(Scope& scope, Field field) {
    auto& fields = scope.syntax.fields;
    field.loops = scope.loops;
    fields[scope.loops.back()].members.push_back(fields.size());
    fields.push_back(std::move(field));
    return fields.size() - 1;
}

void declare(Scope& scope, Item& item, std::set<std::string>& taken, bool conditional) {
    const Type type = type_of(item.domain);
    const auto role = item.count ? Field::Role::array : Field::Role::single;
    if (!scope.declared.contains(item.name))
        scope.declared[item.name] = add_field(scope, {item.name, role, type, {}, conditional});
    item.field = scope.declared[item.name];
    Field& field = scope.syntax.fields[item.field];
    const bool alike = field.loops == scope.loops && field.role == role && is_numeric(field.type) == is_numeric(type) &&
                       (field.items.empty() || field.has_form(item.form));
    if (!taken.insert(item.name).second || !alike) declared_twice(scope, item.where, item.name);
    if (field.type != type) field.type = is_numeric(type) ? Type::real : Type::text;
    field.items.push_back(&item);
}

void declare(Scope& scope, Block& block, std::set<std::string>& taken, bool conditional) {
    for (Statement& statement : block) {
        for (Item& item : statement.items)
            if (!item.name.empty()) declare(scope, item, taken, conditional);
        if (statement.blocks.empty()) continue;
        const bool repeats = statement.kind == Kind::repeat;
        const auto role = repeats ? Field::Role::repeat : Field::Role::choice;
        statement.field = add_field(scope, {.role = role, .conditional = conditional, .statement = &statement});
        if (repeats) scope.loops.push_back(statement.field);
        const auto taken_before = taken;
        for (Block& inner : statement.blocks) {
            auto taken_inside = taken_before;
            declare(scope, inner, taken_inside, conditional || !repeats);
            taken.merge(taken_inside);
        }
        if (repeats) scope.loops.pop_back();
        statement.end_field = scope.syntax.fields.size();
    }
}

// The second round follows the order of reading.

void check_count(Scope& scope, Expr& count) {
    check_single(scope, count, Wanted::integer);
    if (count.op == Op::number && count.number.units < 0)
        scope.fail(count.where, say("a count or length cannot be {}", "개수나 길이는 음수일 수 없습니다: {}",
                                    to_text(count.number)));
}

void check_order(const Scope& scope, const Range& range) {
    if (range.low.op != Op::number || range.high.op != Op::number || range.low.number <= range.high.number) return;
    const std::string low = scope.syntax.quote(range.low.where);
    const std::string high = scope.syntax.quote(range.high.where);
    scope.fail(range.low.where, say("the range {}..{} is empty", "빈 범위입니다: {}..{}", low, high),
               say("the least value comes first: `{}..{}`", "작은 값을 먼저 적습니다: `{}..{}`", high, low));
}

void check_counts(Scope& scope, Range& range) {
    check_count(scope, range.low);
    check_count(scope, range.high);
    check_order(scope, range);
}

void check_value(Scope& scope, Expr& value, Wanted wanted) {
    check_single(scope, value, wanted);
    if (value.op == Op::number && (value.number < Number{least_value} || value.number > Number{greatest_value}))
        scope.fail(value.where,
                   say("overflow: {} does not fit 64 bits", "오버플로: {} 값은 64비트를 넘습니다",
                       scope.syntax.quote(value.where)),
                   long_number_advice());
}

void check_bounds(Scope& scope, Range& range, Wanted wanted) {
    check_value(scope, range.low, wanted);
    check_value(scope, range.high, wanted);
    check_order(scope, range);
}

void check_domain(Scope& scope, Domain& domain) {
    const Wanted member = type_of(domain) == Type::word ? Wanted::text : Wanted::integer;
    for (Expr& value : domain.members) check_value(scope, value, member);
    for_each_piece(domain.pieces, [&](Piece& piece) {
        if (piece.kind == Piece::Kind::number)
            check_bounds(scope, piece.length, Wanted::integer);
        else
            check_counts(scope, piece.length);
    });
    if (domain.kind != Domain::Kind::integer && domain.kind != Domain::Kind::real) return;
    check_bounds(scope, domain.range, domain.kind == Domain::Kind::real ? Wanted::number : Wanted::integer);
}

void check_array(Scope& scope, Item& item) {
    check_count(scope, *item.count);
    const bool i_taken =
        scope.ordinals.contains("i") || (scope.declared.contains("i") && scope.known.contains(scope.declared["i"]));
    for (const Expr* expr : item.domain.expressions())
        for_each_part(*expr, [&](const Expr& part) {
            if (part.op != Op::name || part.text != "i") return;
            item.positional = true;
            if (i_taken)
                scope.fail(part.where,
                           say("`i` is both a name and the position in this array",
                               "`i`가 이름과 배열 안의 위치, 두 가지 뜻으로 쓰였습니다"),
                           say("rename the other `i`", "다른 쪽 `i`의 이름을 바꾸세요"));
        });
    if (item.positional) scope.ordinals["i"] = item.field;
    check_domain(scope, item.domain);
    if (item.positional) scope.ordinals.erase("i");
}

void check_item(Scope& scope, Item& item, bool last) {
    item.ends_line = last;
    item.spaced = may_hold_space(item);
    if (item.spaced && (item.count || !last))
        scope.fail(item.where,
                   say("text that may hold a space must be a single item at the end of its line",
                       "공백이 들어갈 수 있는 문자열은 줄의 마지막 항목 하나여야 합니다"),
                   item.count ? say("give each a line of its own: `repeat n {{ {}:... }}`",
                                    "한 줄에 하나씩 두세요: `repeat n {{ {}:... }}`", item.name)
                              : Message());
    if (item.name.empty()) return;
    if (item.count)
        check_array(scope, item);
    else
        check_domain(scope, item.domain);
    scope.before[item.field].insert(scope.known.begin(), scope.known.end());
    scope.known.insert(item.field);
}

void check_block(Scope& scope, Block& block);

void check_repeat(Scope& scope, Statement& loop) {
    check_counts(scope, loop.passes);
    const auto& pass = loop.as_name;
    if (pass && (scope.declared.contains(pass->text) || !scope.ordinals.emplace(pass->text, loop.field).second))
        declared_twice(scope, pass->where, pass->text);
    scope.loops.push_back(loop.field);
    check_block(scope, loop.blocks[0]);
    scope.loops.pop_back();
    if (pass) scope.ordinals.erase(pass->text);
    for (FieldId id = loop.field; id < loop.end_field; ++id) scope.known.insert(id);
}

void check_either(Scope& scope, Statement& either) {
    const auto known_before = scope.known;
    std::optional<std::set<FieldId>> in_all;
    for (Block& branch : either.blocks) {
        scope.known = known_before;
        check_block(scope, branch);
        if (!in_all) in_all = scope.known;
        std::erase_if(*in_all, [&](FieldId id) { return !scope.known.contains(id); });
    }
    scope.known = *in_all;
}

void check_block(Scope& scope, Block& block) {
    for (Statement& statement : block) {
        for (Item& item : statement.items) check_item(scope, item, &item == &statement.items.back());
        if (statement.kind == Kind::repeat) check_repeat(scope, statement);
        if (statement.kind == Kind::either) check_either(scope, statement);
        if (statement.kind == Kind::require) check_single(scope, statement.condition, Wanted::truth);
        if (statement.kind == Kind::adjacency) check_adjacency(scope, statement.condition);
        if (const auto& list = statement.as_name; list && scope.declared.contains(list->text))
            declared_twice(scope, list->where, list->text);
    }
}

} // namespace

void check(Syntax& syntax) {
    constexpr std::size_t most_fields = 1000;
    syntax.fields = {Field{.role = Field::Role::repeat}};
    Scope scope{syntax};
    std::set<std::string> taken;
    declare(scope, syntax.body, taken, false);
    if (syntax.fields.size() - 1 > most_fields)
        scope.fail({}, say("a spec may hold {} names and blocks at most",
                           "명세에는 이름과 블록을 {}개까지 쓸 수 있습니다", most_fields));
    check_block(scope, syntax.body);
}

} // namespace puri::spec
