#include "spec/generate/repair.hpp"

#include "spec/domain.hpp"

namespace puri::spec {
namespace {

Span entries_of(Walk& walk, const Expr& name) {
    const FieldId outer = walk.field(name.field).loops[name.level - 1];
    return entries_within(walk.syntax(), walk.tree(), name.field, {outer, walk.tree()[outer].size - 1});
}

Bounds amounts_allowed(Walk& walk, const Quota& quota) {
    constexpr Bounds any{0, greatest_value};
    Bounds amounts = any;
    for (const Expr* condition : quota.conditions) {
        const bool count_is_left = condition->args[0].op == Op::count;
        const Wide bound = walk.number(condition->args[count_is_left ? 1 : 0]).units;
        const Wide strict = condition->op == Op::less ? 1 : 0;
        if (count_is_left || condition->op == Op::equal)
            amounts.high = std::min(amounts.high, any.nearest(bound - strict));
        if (!count_is_left || condition->op == Op::equal)
            amounts.low = std::max(amounts.low, any.nearest(bound + strict));
    }
    return amounts;
}

/// The letters or entries that could hold a quota's value, and hold none that a quota counts.
std::vector<std::uint32_t> free_places(Walk& walk, const Plan& plan, const Quota& own, bool by_letter) {
    const Expr& count = *own.count;
    const Expr& list = count.args[0];
    const Column& column = walk.tree()[list.field];
    const Domain& domain = walk.field(list.field).items[0]->domain;
    std::vector<const Expr*> counted;
    for (const Quota& quota : plan.quotas)
        if (quota.count->args[0].field == list.field && (quota.capped || &quota <= &own))
            counted.push_back(&quota.count->args[1]);
    const auto is_free = [&](std::string_view text, std::int64_t number) {
        return std::ranges::none_of(counted, [&](const Expr* value) {
            return value->op == Op::text ? value->text == text : !column.holds_text && value->number == Number{number};
        });
    };
    std::vector<std::uint32_t> places;
    const Span entries = entries_of(walk, list);
    for (std::uint32_t entry = entries.begin; entry < entries.end; ++entry) {
        const std::string_view text = column.holds_text ? column.text(entry) : "";
        if (!by_letter && is_free(text, column.values[entry])) places.push_back(entry);
        for (std::size_t i = 0; by_letter && i < text.size(); ++i)
            if (is_free(text.substr(i, 1), 0) && piece_at(domain, text.size(), i).holds(count.args[1].text[0]))
                places.push_back(static_cast<std::uint32_t>(column.start(entry) + i));
    }
    return places;
}

bool sort_list(Walk& walk, const Expr& order) {
    const Expr& list = ordered_list(order);
    if (list.op != Op::name || !walk.tree()[list.field].holds_text) return false;
    const Span entries = entries_of(walk, list);
    Column& column = walk.amend(list.field);
    std::vector<std::string> texts;
    for (std::size_t entry = entries.begin; entry < entries.end; ++entry) texts.emplace_back(column.text(entry));
    if (list.depth == 0) std::ranges::sort(texts[0]);
    if (list.type == Type::real)
        std::ranges::sort(texts, {}, parse_decimal);
    else
        std::ranges::sort(texts);
    if (order.args[0].op == Op::negate) std::ranges::reverse(texts);
    for (std::size_t entry = entries.begin; const std::string& text : texts) {
        column.letters.replace(column.start(entry), text.size(), text);
        column.values[entry] = static_cast<std::int64_t>(column.start(entry) + text.size());
        ++entry;
    }
    return walk.holds(order);
}

/// An element, or one letter of it, that a condition names.
struct Target {
    Cell cell;
    std::optional<std::size_t> letter;

    auto operator<=>(const Target&) const = default;
};

void find_last_target(Walk& walk, const Expr& expr, std::optional<Target>& last) {
    if (expr.op == Op::index && expr.depth == 0) {
        const bool in_text = expr.args[0].depth == 0;
        if (expr.args[0].op == Op::text) return;
        Target target{walk.cell(in_text ? expr.args[0] : expr)};
        if (in_text) target.letter = static_cast<std::size_t>(walk.number(expr.args[1]).units - 1);
        if (in_text || expr.type == Type::integer) last = std::max(last, std::optional(target));
    } else if (expr.op < Op::both) {
        for (const Expr& arg : expr.args) find_last_target(walk, arg, last);
    } else if (expr.op <= Op::opposite) {
        find_last_target(walk, expr.args[0], last); // Only the first part is sure to have a value.
    }
}

bool change_letter(Walk& walk, const Expr& condition, Target target, Random& random) {
    const auto [id, entry] = target.cell;
    const Domain& domain = walk.field(id).items[0]->domain;
    if (domain.pieces.empty()) return false;
    std::string letters = piece_at(domain, walk.tree()[id].text(entry).size(), *target.letter).letters;
    random.shuffle(letters);
    return std::ranges::any_of(letters, [&](char letter) {
        Column& column = walk.amend(id);
        column.letters[column.start(entry) + *target.letter] = letter;
        return walk.holds(condition);
    });
}

bool change_number(Walk& walk, const Expr& condition, Cell cell, Bounds bounds, bool by_swapping, Random& random) {
    for (int tries = 0; tries < 24; ++tries) {
        const Expr& side = condition.args[tries % condition.args.size()];
        std::int64_t wished = random.between(bounds.low, bounds.high);
        if (tries < 2 && condition.op == Op::equal && side.type == Type::integer)
            wished = bounds.nearest(walk.number(side).units);
        else if (tries >= 20)
            wished = tries % 2 == 0 ? bounds.low : bounds.high;
        auto& values = walk.amend(cell.field).values;
        const std::size_t neighbour =
            cell.entry + 1 < values.size() ? cell.entry + 1 : cell.entry - std::min<std::size_t>(cell.entry, 1);
        std::int64_t& other = by_swapping ? values[neighbour] : wished;
        std::swap(values[cell.entry], other);
        if (walk.holds(condition)) return true;
        std::swap(walk.amend(cell.field).values[cell.entry], other);
    }
    return false;
}

} // namespace

void fill_quota(Walk& walk, const Plan& plan, const Quota& quota, const Profile& profile, Random& random) {
    const Expr& list = quota.count->args[0];
    const Expr& value = quota.count->args[1];
    const Bounds amounts = amounts_allowed(walk, quota);
    const auto present = static_cast<std::int64_t>(walk.number(*quota.count).units);
    if (amounts.empty() || present >= (quota.capped ? amounts.high : amounts.low)) return;
    const bool by_letter = value.type == Type::letter && !walk.field(list.field).items[0]->domain.pieces.empty();
    auto places = free_places(walk, plan, quota, by_letter);
    const std::int64_t needed = std::max<std::int64_t>(amounts.low - present, 0);
    const std::int64_t spare = std::min(amounts.high - present, std::ssize(places)) - needed;
    if (spare < 0) return;
    const std::size_t amount = needed + (quota.capped ? any_scale(random, spare) : 0);
    Column& column = walk.amend(list.field);
    // The first and last places are far apart, and at the edge of every array. At times, quotas take them in turn.
    const std::uint64_t dice = Random(profile.style(list.field).salt).bits();
    const bool far_apart = dice % 3 == 0;
    for (std::size_t done = 0; done < amount; ++done) {
        const std::size_t left = places.size() - done;
        const std::size_t end = far_apart ? (dice / 3 + (&quota - plan.quotas.data()) + done) % 2 : random.below(2);
        std::swap(places[done], places[done + (far_apart || random.one_in(4) ? (left - 1) * end : random.below(left))]);
        if (by_letter)
            column.letters[places[done]] = value.text[0];
        else if (!column.holds_text)
            column.values[places[done]] = static_cast<std::int64_t>(value.number.units);
        else
            column.set_text(places[done], value.op == Op::text ? value.text : to_text(value.number));
    }
}

bool repair(Walk& walk, const Plan& plan, Forecast& forecast, const Expr& condition, Random& random) {
    if (condition.op == Op::sorted || condition.op == Op::increasing) return sort_list(walk, condition);
    std::optional<Target> target;
    find_last_target(walk, condition, target);
    if (!target) return false;
    const FieldId id = target->cell.field;
    if (target->letter) return change_letter(walk, condition, *target, random);
    const Interval values = forecast.values(id);
    if (plan.fields[id].count || values.low > values.high) return false;
    return change_number(walk, condition, target->cell, {any_value.nearest(values.low), any_value.nearest(values.high)},
                         !plan.fields[id].tuples.empty(), random);
}

} // namespace puri::spec
