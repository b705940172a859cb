#include "spec/arithmetic.hpp"
#include "spec/parse/scope.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <array>
#include <span>
#include <utility>

namespace puri::spec {
namespace {

constexpr std::size_t any_number = 1000;

struct Function {
    std::string_view name;
    Op op;
    std::size_t fewest, most; ///< Arguments.
    Wanted takes;
    std::string_view example;
};

constexpr std::array<Function, 20> functions{{
    {"abs", Op::abs, 1, 1, Wanted::number, "abs(x)"},
    {"len", Op::len, 1, 1, Wanted::text, "len(s)"},
    {"min", Op::min, 2, any_number, Wanted::number, ""},
    {"max", Op::max, 2, any_number, Wanted::number, ""},
    {"min", Op::least, 1, 1, Wanted::number, ""},
    {"max", Op::greatest, 1, 1, Wanted::number, ""},
    {"sum", Op::sum, 1, 1, Wanted::number, "sum(n)"},
    {"times", Op::running_sum, 1, 1, Wanted::value, "times(\"push\")"},
    {"count", Op::count, 2, 2, Wanted::value, "count(a, 0)"},
    {"distinct", Op::distinct, 1, any_number, Wanted::value, ""},
    {"permutation", Op::distinct, 1, 1, Wanted::integer, "permutation(p)"},
    {"prime", Op::prime, 1, 1, Wanted::integer, "prime(p)"},
    {"balanced", Op::balanced, 1, 1, Wanted::text, "balanced(s)"},
    {"sorted", Op::sorted, 1, 1, Wanted::value, "sorted(a)"},
    {"increasing", Op::increasing, 1, 1, Wanted::value, "increasing(a)"},
    {"search_tree", Op::increasing, 1, 1, Wanted::integer, "search_tree(root)"},
    {"simple", Op::simple, 2, 2, Wanted::integer, "simple(u, v)"},
    {"connected", Op::connected, 2, 2, Wanted::integer, "connected(u, v)"},
    {"tree", Op::tree, 2, 2, Wanted::integer, "tree(u, v)"},
    {"acyclic", Op::acyclic, 2, 2, Wanted::integer, "acyclic(u, v)"},
}};

bool is(Type type, Wanted wanted) {
    switch (wanted) {
    case Wanted::integer: return type == Type::integer;
    case Wanted::number: return is_numeric(type);
    case Wanted::text: return !is_numeric(type) && type != Type::truth;
    case Wanted::value: return type != Type::truth;
    default: return type == Type::truth;
    }
}

Message name_of(Wanted wanted) {
    switch (wanted) {
    case Wanted::integer: return say("an integer", "정수");
    case Wanted::number: return say("a number", "수");
    case Wanted::text: return say("text", "문자열");
    case Wanted::value: return say("a number or text", "수나 문자열");
    default: return say("a condition", "조건");
    }
}

Wanted like(const Expr& other) {
    return is_numeric(other.type) ? Wanted::number : Wanted::text;
}

/// Binds the names of one expression and finds its type, bottom up.
class Typing {
public:
    explicit Typing(Scope& scope) : scope_(scope), fields_(scope.syntax.fields) {}

    void single(Expr& expr, Wanted wanted) {
        typed(expr, wanted);
        if (expr.depth > 0)
            scope_.fail(expr.where,
                        say("`{}` is a list, and one value is needed here", "`{}`: 값 하나가 올 자리에 목록이 왔습니다",
                            quote(expr)),
                        say("index it, use `sum`, `min` or `max`, or move this inside its repeat",
                            "인덱스나 `sum`, `min`, `max`를 쓰거나, 해당 repeat 안으로 옮기세요"));
    }

    void adjacency(Expr& call) {
        call.op = Op::connected; // It takes the same arguments.
        for (Expr& end : call.args) typed(end, Wanted::integer);
        check_lists(call, call.args);
        const auto list_of = [&](const Expr& end) {
            return fields_[end.field].is_list() ? root : fields_[end.field].loops.back();
        };
        const auto is_plain = [&](const Expr& end) { return end.op == Op::name && !fields_[end.field].conditional; };
        if (scope_.loops.size() > 1 || !std::ranges::all_of(call.args, is_plain) ||
            list_of(call.args[0]) != list_of(call.args[1]))
            scope_.fail(call.where,
                        say("adjacency lists take two names that every edge has, and stand outside any repeat",
                            "인접 리스트는 모든 간선에 있는 이름 두 개를 받으며, repeat 밖에 두어야 합니다"));
        find_vertices(call);
    }

private:
    std::string quote(const Expr& expr) const { return scope_.syntax.quote(expr.where); }

    void typed(Expr& expr, Wanted wanted) {
        resolve(expr);
        if (is(expr.type, wanted)) return;
        Message advice;
        if (wanted == Wanted::text && expr.op == Op::number)
            advice = say("characters go in quotes: \"{}\"", "문자는 따옴표로 감쌉니다: \"{}\"", quote(expr));
        if (wanted == Wanted::integer && expr.type == Type::real)
            advice = say("decimals with up to 4 digits after the point are written `real(0..1,4)`",
                         "소수점 아래 4자리까지의 실수는 `real(0..1,4)`처럼 씁니다");
        scope_.fail(
            expr.where,
            say("expected {}, and `{}` is not", "{} 자리에 올 수 없는 값입니다: `{}`", name_of(wanted), quote(expr)),
            advice);
    }

    void resolve(Expr& expr) {
        expr.slot = scope_.syntax.slots++;
        if (expr.op == Op::number)
            expr.type = expr.number.places == 0 ? Type::integer : Type::real;
        else if (expr.op == Op::text)
            expr.type = expr.text.size() == 1 ? Type::letter : Type::text;
        else if (expr.op == Op::name)
            name(expr);
        else if (expr.op == Op::call)
            call(expr);
        else if (expr.op == Op::index)
            index(expr);
        else if (is_arithmetic(expr.op))
            arithmetic(expr, expr.op >= Op::divide ? Wanted::integer : Wanted::number);
        else
            condition(expr);
        for (const Expr& arg : expr.args) add_reads(expr, arg);
        if (is_arithmetic(expr.op) && expr.constant()) fold(expr);
    }

    static void add_reads(Expr& expr, const Expr& part) {
        for (const FieldId id : part.reads)
            if (!expr.depends_on(id)) expr.reads.push_back(id);
    }

    void fold(Expr& expr) const {
        if (!std::ranges::all_of(expr.args, [](const Expr& arg) { return arg.op <= Op::text; })) return;
        expr.number = expr.op == Op::len ? Number{expr.args[0].text.size()}
                                         : calculate(scope_.syntax, expr, [](const Expr& arg) { return arg.number; });
        expr.op = Op::number;
        expr.args.clear();
    }

    [[noreturn]] void unknown(const Expr& expr, const std::vector<std::string>& names, Message otherwise) const {
        const auto nearest = nearest_name(expr.text, names);
        scope_.fail(expr.where, say("unknown name `{}`", "알 수 없는 이름입니다: `{}`", expr.text),
                    nearest ? say("did you mean `{}`?", "혹시 `{}`인가요?", *nearest) : std::move(otherwise));
    }

    [[noreturn]] void unknown_value(const Expr& expr) const {
        std::vector<std::string> names;
        for (const auto& [name, id] : scope_.declared)
            if (scope_.known.contains(id) && !fields_[id].has_form(Item::Form::tree_depths)) names.push_back(name);
        Message advice = say("declare it first, as in `{0}:1..100`; a word goes in quotes: \"{0}\"",
                             "`{0}:1..100`처럼 먼저 선언하세요. 단어라면 \"{0}\"처럼 따옴표로 감쌉니다", expr.text);
        if (!names.empty() && names.size() <= 10)
            advice += say(" (read so far: {})", " (지금까지 읽은 이름: {})", fmt::format("{}", fmt::join(names, ", ")));
        unknown(expr, names, advice);
    }

    std::size_t shared_loops(const Field& field) const {
        return std::ranges::mismatch(field.loops, scope_.loops).in1 - field.loops.begin();
    }

    void name(Expr& expr) const {
        if (const auto ordinal = scope_.ordinals.find(expr.text); ordinal != scope_.ordinals.end()) {
            expr.op = Op::ordinal;
            expr.reads = {expr.field = ordinal->second};
            expr.level = fields_[expr.field].loops.size() + 1;
            return;
        }
        if (!scope_.declared.contains(expr.text)) unknown_value(expr);
        const Field& field = fields_[expr.field = scope_.declared.at(expr.text)];
        expr.type = field.type;
        expr.level = shared_loops(field);
        expr.depth = field.loops.size() - expr.level + (field.role == Field::Role::array ? 1 : 0);
        expr.reads = {expr.level < field.loops.size() ? field.loops[expr.level] : expr.field};
        const bool total_so_far = within_ == Op::sum && expr.depth == 0 && expr.level > 1;
        if (!scope_.known.contains(expr.field) && !total_so_far) not_read(expr);
    }

    [[noreturn]] void not_read(const Expr& expr) const {
        scope_.fail(
            expr.where,
            say("`{}` may not have been read at this point", "`{}`: 이 자리에서는 아직 읽지 않았을 수 있는 값입니다",
                expr.text),
            say("use a name after its own item, and outside an `either` only if every branch reads it",
                "이름은 그 항목 뒤에서만 쓸 수 있고, `either` 밖에서는 모든 갈래가 읽은 이름만 쓸 수 있습니다"));
    }

    void index(Expr& expr) {
        Expr& base = expr.args[0];
        typed(base, Wanted::value);
        single(expr.args[1], Wanted::integer);
        if (base.depth == 0 ? is_numeric(base.type) : is_arithmetic(base.op))
            scope_.fail(base.where, say("`{}` cannot be indexed: only a named list or text can",
                                        "`{}`: 인덱스는 이름 있는 목록이나 문자열에만 붙일 수 있습니다", quote(base)));
        expr.field = base.field;
        expr.type = base.depth > 0 ? base.type : Type::letter;
        expr.depth = base.depth > 0 ? base.depth - 1 : 0;
    }

    void arithmetic(Expr& expr, Wanted wanted) {
        for (Expr& arg : expr.args) {
            typed(arg, wanted);
            expr.depth = std::max(expr.depth, arg.depth);
            if (arg.type == Type::real) expr.type = Type::real;
        }
    }

    void condition(Expr& expr) {
        expr.type = Type::truth;
        if (is_comparison(expr.op)) {
            // The constant side adapts, so that the message blames it.
            const std::size_t first = expr.args[0].op <= Op::text ? 1 : 0;
            single(expr.args[first], Wanted::value);
            single(expr.args[1 - first], like(expr.args[first]));
        } else {
            for (Expr& arg : expr.args) single(arg, Wanted::truth);
        }
    }

    const Function& function_of(const Expr& expr) const {
        std::vector<std::string> names;
        for (const Function& function : functions) {
            if (function.name == expr.text && function.fewest <= expr.args.size() && expr.args.size() <= function.most)
                return function;
            if (std::ranges::find(names, function.name) == names.end()) names.emplace_back(function.name);
        }
        if (const auto* named = std::ranges::find(functions, expr.text, &Function::name); named != functions.end())
            scope_.fail(expr.where,
                        say("wrong number of arguments to `{}`", "`{}` 함수의 인자 개수가 맞지 않습니다", expr.text),
                        say("write `{}`", "`{}`처럼 쓰세요", named->example));
        unknown(expr, names,
                say("the functions are {}", "쓸 수 있는 함수: {}", fmt::format("{}", fmt::join(names, ", "))));
    }

    void call(Expr& expr) {
        const Function& function = function_of(expr);
        expr.op = function.op;
        if (is_arithmetic(expr.op)) {
            arithmetic(expr, function.takes);
            return;
        }
        if (function.name == "times") {
            times(expr);
            return;
        }
        const std::span lists(expr.args.data(), expr.op == Op::count ? 1 : expr.args.size());
        const auto outer = std::exchange(within_, expr.op);
        for (Expr& list : lists) typed(list, function.takes);
        within_ = outer;
        expr.type = expr.op == Op::count ? Type::integer : expr.op < Op::count ? lists[0].type : Type::truth;
        check_read_together(expr, lists);
        if (expr.op == Op::sum && lists[0].depth == 0)
            running_sum(expr);
        else
            check_lists(expr, lists);
        if (expr.op == Op::count) counted(expr);
        if (function.name == "search_tree") expect_one_tree(lists[0]);
        if (function.name == "permutation") expr.least_rank = starts_at_zero(lists[0]) ? 0 : 1;
        if (expr.op == Op::connected || expr.op == Op::tree) find_vertices(expr);
    }

    void expect_one_tree(const Expr& tree) const {
        if (tree.op == Op::name && tree.depth == 1 && fields_[tree.field].has_form(Item::Form::tree_values)) return;
        scope_.fail(tree.where,
                    say("`{}` is not one binary tree here", "`{}`: 이진 트리 하나가 와야 합니다", quote(tree)),
                    say("write `root:binary_tree(n,0..9); require search_tree(root)`, both in the same block",
                        "`root:binary_tree(n,0..9); require search_tree(root)`를 같은 블록 안에 쓰세요"));
    }

    /// Makes `times("push")` a running sum over the choices of the either that has such a line.
    void times(Expr& expr) {
        const Expr& word = expr.args[0];
        const std::string literal = word.op == Op::number ? to_text(word.number) : word.text;
        const auto starts_with_it = [&](const Statement& line) {
            return word.op <= Op::text && !line.items.empty() && line.items[0].literal == literal;
        };
        const FieldId loop = scope_.loops.back();
        Expr term{.op = Op::branch, .where = word.where};
        for (const FieldId id : fields_[loop].members) {
            if (fields_[id].role != Field::Role::choice || !term.args.empty()) continue;
            const auto& branches = fields_[id].statement->blocks;
            for (std::size_t branch = 0; branch < branches.size(); ++branch)
                if (std::ranges::any_of(branches[branch], starts_with_it)) term.args.push_back({.number = {branch}});
            term.reads = {term.field = id};
        }
        if (loop == root || term.args.empty())
            scope_.fail(
                word.where,
                say("no branch of an either in this repeat has a line that starts with {}",
                    "이 repeat의 either에는 {}(으)로 시작하는 줄이 없습니다", quote(word)),
                say(R"(write `repeat q {{ either {{ "push" }} or {{ "pop"; require times("pop") <= times("push") }} }}`)",
                    R"(`repeat q {{ either {{ "push" }} or {{ "pop"; require times("pop") <= times("push") }} }}`처럼 쓰세요)"));
        expr.args = {term};
        expr.reads = {expr.field = loop};
        fields_[loop].sums.push_back(&expr);
    }

    void check_read_together(const Expr& expr, std::span<const Expr> lists) const {
        std::set<FieldId> names;
        for (const Expr& list : lists)
            for (const FieldId id : names_in(list)) names.insert(id);
        // A later name of a running sum has no record yet; only branches can keep it apart.
        for (const FieldId a : names)
            for (const FieldId b : names)
                if (a < b && scope_.before.contains(a) && scope_.before.contains(b) &&
                    !scope_.before.at(a).contains(b) && !scope_.before.at(b).contains(a))
                    scope_.fail(expr.where,
                                say("`{}` and `{}` are never read together: they are in different branches",
                                    "`{}`, `{}`: 서로 다른 갈래에 있어 함께 읽히지 않습니다", fields_[a].name,
                                    fields_[b].name),
                                say("give each its own `{}(...)`", "각각 따로 `{}(...)`에 넣으세요", expr.text));
    }

    void check_lists(const Expr& expr, std::span<const Expr> lists) const {
        for (const Expr& list : lists) {
            const bool too_shallow =
                list.depth == 0 && (is_numeric(list.type) || lists.size() > 1) && expr.op != Op::prime;
            if (too_shallow || list.depth != (is_graph_condition(expr.op) ? 1 : lists[0].depth))
                scope_.fail(list.where,
                            say("`{}` needs matching lists, and `{}` is not one here",
                                "`{}` 함수에는 길이가 같은 목록이 필요합니다: `{}`", expr.text, quote(list)),
                            say("put the condition right after the repeat that reads it",
                                "이 조건을 그 값을 읽는 repeat 바로 뒤에 두세요"));
            for_each_part(list, [&](const Expr& part) {
                if (part.op == Op::name && !scope_.known.contains(part.field)) not_read(part);
            });
        }
    }

    bool starts_at_zero(const Expr& list) const {
        if (list.op != Op::name && list.op != Op::index) return false;
        const Domain& domain = fields_[list.field].items[0]->domain;
        return domain.kind == Domain::Kind::integer && domain.range.low.op == Op::number &&
               domain.range.low.number == Number{0};
    }

    void running_sum(Expr& expr) {
        std::size_t level = 0;
        for_each_part(expr.args[0], [&](const Expr& part) { level = std::max(level, part.level); });
        if (level <= 1 || level > scope_.loops.size() || within_)
            scope_.fail(expr.where, say("`{}` has nothing to add up", "`{}`: 더할 목록이 없습니다", quote(expr)),
                        say("`sum` takes an array, or a name that a repeat reads",
                            "`sum`에는 배열이나 repeat 안에서 읽는 이름을 넣습니다"));
        expr.op = Op::running_sum;
        expr.reads = {expr.field = scope_.loops[level - 1]};
        fields_[expr.field].sums.push_back(&expr);
    }

    void counted(Expr& expr) {
        single(expr.args[1], like(expr.args[0]));
        if (expr.args[0].depth == 0 && expr.args[1].type != Type::letter)
            scope_.fail(expr.args[1].where, say("within one text, `count` looks for one character",
                                                "문자열 하나 안에서는 `count`로 문자 하나만 셀 수 있습니다"));
    }

    /// The vertices lie between those bounds of the two ends that no edge changes.
    void find_vertices(Expr& expr) const {
        const auto add_if_steady = [&](std::vector<Expr>& side, const Expr& bound) {
            const auto steady = [&](FieldId id) {
                return scope_.known.contains(id) && fields_[id].role == Field::Role::single &&
                       shared_loops(fields_[id]) == fields_[id].loops.size();
            };
            if (!std::ranges::all_of(bound.reads, steady)) return;
            side.push_back(bound);
            add_reads(expr, bound);
        };
        for (const Expr& end : expr.args) {
            if (end.op != Op::name) continue;
            for (const Item* item : fields_[end.field].items) {
                if (item->domain.kind != Domain::Kind::integer) continue;
                add_if_steady(expr.least_vertex, item->domain.range.low);
                add_if_steady(expr.greatest_vertex, item->domain.range.high);
            }
        }
        if (expr.least_vertex.empty() || expr.greatest_vertex.empty())
            scope_.fail(expr.where,
                        say("`{}` cannot tell the vertices from the ranges of its arguments",
                            "`{}`: 인자의 범위만으로는 정점이 무엇인지 알 수 없습니다", expr.text),
                        say("name two ends with ranges such as `u:1..n v:1..n`",
                            "`u:1..n v:1..n`처럼 선언한 두 끝점을 넣으세요"));
    }

    Scope& scope_;
    std::vector<Field>& fields_;
    std::optional<Op> within_; ///< The list function whose argument is being checked.
};

} // namespace

void check_single(Scope& scope, Expr& expr, Wanted wanted) {
    Typing(scope).single(expr, wanted);
}

void check_adjacency(Scope& scope, Expr& call) {
    Typing(scope).adjacency(call);
}

} // namespace puri::spec
