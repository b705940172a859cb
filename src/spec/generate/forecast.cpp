#include "spec/generate/forecast.hpp"

#include "spec/compound.hpp"

namespace puri::spec {

Forecast::Forecast(Walk& walk, const Plan& plan)
    : walk_(walk), plan_(plan), planned_(plan.fields.size(), idle), totals_(walk.syntax().slots),
      prefix_sums_(walk.syntax().slots) {
    for (const Rules& rules : plan.fields)
        for (const Total& total : rules.totals) {
            totals_[total.sum->slot] = &total;
            prefix_sums_[total.sum->slot] = {0};
        }
}

void Forecast::record(FieldId id, std::int64_t value) {
    for (const Total& total : plan_.fields[id].totals) {
        trial_field_ = id;
        trial_ = Interval::exactly(value);
        auto& sums = prefix_sums_[total.sum->slot];
        sums.resize(walk_.tree()[id].size + 1);
        sums.push_back((Interval::exactly(sums.back()) + range(total.sum->args[0], root)).low);
        trial_field_ = root;
    }
}

bool Forecast::allows(Choice choice, Bounds values, Aim aim) {
    trial_field_ = choice.field;
    trial_ = {values.low, values.high};
    aim_ = aim;
    const auto& guards = plan_.fields[choice.field].guards;
    const auto refusal = std::ranges::find_if(guards, [&](const Guard& guard) {
        if (choice.where.begin < guard.block.begin || choice.where.begin >= guard.block.end) return false;
        if (guard.condition != nullptr) return !can_meet(*guard.condition);
        return range(guard.range->low, root).low > range(guard.range->high, root).high;
    });
    trial_field_ = root;
    aim_ = Aim::possible;
    if (refusal != guards.end() && aim == Aim::possible) broken = &*refusal;
    return refusal == guards.end();
}

std::optional<std::int64_t> Forecast::search(Choice choice, std::int64_t from, std::int64_t to, Aim aim) {
    constexpr int most_probes = 2000;
    const int way = from <= to ? 1 : -1;
    const Bounds all{std::min(from, to), std::max(from, to)};
    // Leaps over stretches that are ruled out, in strides that double, and halves the stride at one that is not.
    Wide stride = 0;
    for (int probe = 0; probe < most_probes; ++probe) {
        const std::int64_t end = all.nearest(from + way * stride);
        if (allows(choice, {std::min(from, end), std::max(from, end)}, aim)) {
            if (end == from) return from;
            stride /= 2;
        } else {
            if (end == to) break;
            from = end + way;
            stride = 2 * stride + 1;
        }
    }
    return std::nullopt;
}

bool Forecast::lies_in(FieldId id, FieldId list) const {
    return list != root && (id == list || std::ranges::count(walk_.field(id).loops, list) > 0);
}

bool Forecast::is_read(FieldId id, FieldId fresh) const {
    return !lies_in(id, fresh) && is_under_way(walk_.field(id).loops.back()) && walk_.span(id).present &&
           !is_under_way(id);
}

Interval Forecast::values(FieldId id) {
    return domain(id, walk_.field(id).role == Field::Role::array ? id : walk_.field(id).loops.back());
}

Interval Forecast::range_of(const Range& range, FieldId fresh) {
    const Interval low = this->range(range.low, fresh);
    return range.single ? low : Interval{low.low, this->range(range.high, fresh).high};
}

/// Of text, its length.
Interval Forecast::domain(FieldId id, FieldId fresh) {
    Interval all{Interval::far, -Interval::far};
    for (const Item* item : walk_.field(id).items) {
        const Domain& domain = item->domain;
        if (domain.kind == Domain::Kind::real) return {};
        if (domain.kind == Domain::Kind::integer) all = hull(all, range_of(domain.range, fresh));
        for (const Expr& member : domain.members)
            all = hull(all, is_numeric(member.type) ? range(member, fresh) : Interval::exactly(member.text.size()));
        if (!domain.pieces.empty()) all = hull(all, text_length(domain.pieces, fresh));
    }
    return all;
}

Interval Forecast::text_length(const std::vector<Piece>& pieces, FieldId fresh) {
    Interval length{0, 0};
    for (const Piece& piece : pieces) {
        Interval own = range_of(piece.length, fresh);
        if (piece.kind == Piece::Kind::number) {
            const Bounds digits = digits_of(piece, {any_value.nearest(own.low), any_value.nearest(own.high)});
            own = {digits.low, digits.high};
        } else if (piece.kind == Piece::Kind::group) {
            Interval pass = text_length(piece.options[0], fresh);
            for (const auto& option : std::span(piece.options).subspan(1))
                pass = hull(pass, text_length(option, fresh));
            own = own * pass;
        }
        length = length + own;
    }
    return length;
}

Interval Forecast::next_value(FieldId id, FieldId fresh) {
    if (id == trial_field_ && !lies_in(id, fresh)) return trial_;
    if (walk_.field(id).role == Field::Role::array || !is_read(id, fresh)) return domain(id, fresh);
    const Column& column = walk_.tree()[id];
    return Interval::exactly(column.holds_text ? std::ssize(column.text(column.size - 1)) : column.values.back());
}

Interval Forecast::length_of(FieldId list, FieldId fresh) {
    const Field& field = walk_.field(list);
    Interval length = field.role == Field::Role::array                ? range(*field.items[0]->count, fresh)
                      : list == trial_field_ && !lies_in(list, fresh) ? trial_
                                                                      : range_of(field.statement->passes, fresh);
    for (std::size_t i = 1; i < field.items.size(); ++i) length = hull(length, range(*field.items[i]->count, fresh));
    return {std::max<Wide>(length.low, 0), std::max<Wide>(length.high, 0)};
}

Interval Forecast::range(const Expr& expr, FieldId fresh) {
    // Domains that speak of each other are followed anew each time; a tangle of them must not take for ever.
    constexpr std::size_t most_depth = 12;
    ++work;
    if (expr.type != Type::integer || depth_ == most_depth) return {};
    if (expr.op == Op::number) return Interval::exactly(expr.number.units);
    const Expr& subject = expr.op == Op::len ? expr.args[0] : expr;
    if (subject.op == Op::name) {
        ++depth_;
        const Interval found = next_value(subject.field, fresh);
        --depth_;
        return found;
    }
    if (expr.op == Op::ordinal) {
        if (is_under_way(expr.field) && !lies_in(expr.field, fresh)) return Interval::exactly(walk_.number(expr).units);
        return {1, length_of(expr.field, fresh).high};
    }
    if (totals_[expr.slot] != nullptr) return total(expr);
    if (!is_arithmetic(expr.op) || expr.op == Op::len) return fresh == root ? settled(expr) : Interval{};
    Interval result = range(expr.args[0], fresh);
    if (expr.args.size() == 1) return combine(expr.op, {}, result);
    for (std::size_t i = 1; i < expr.args.size(); ++i) result = combine(expr.op, result, range(expr.args[i], fresh));
    return result;
}

/// The value of anything else, once all that it reads is there.
Interval Forecast::settled(const Expr& expr) {
    const auto is_there = [&](FieldId id) { return is_read(id, root); };
    if (expr.depth > 0 || !std::ranges::all_of(expr.reads, is_there)) return {};
    try {
        return Interval::exactly(walk_.number(expr).units);
    } catch (const Error&) {
        return {}; // Another condition may keep it from ever being asked.
    }
}

Span Forecast::so_far(List list) const {
    const FieldId outer = walk_.field(list.field).loops[list.level - 1];
    return entries_within(walk_.syntax(), walk_.tree(), list.field, {outer, walk_.tree()[outer].size - 1});
}

Interval Forecast::to_come(List list) {
    return ahead(list, nullptr);
}

Interval Forecast::total(const Expr& sum) {
    const List list = totals_[sum.slot]->list;
    const Span done = so_far(list);
    const auto& sums = prefix_sums_[sum.slot];
    return Interval::exactly(sums[done.end] - sums[done.begin]) + ahead(list, sum.args.data());
}

/// The sum of `term`, or of 1, over the entries still to come: those of this pass, and those of later ones.
Interval Forecast::ahead(List list, const Expr* term) {
    const auto layers = layers_of(walk_.syntax(), list);
    const bool may_be_skipped = walk_.field(list.field).conditional;
    const auto inside = [&](std::size_t layer, FieldId fresh) {
        Interval amount = term != nullptr ? range(*term, fresh) : Interval::exactly(1);
        for (; layer < layers.size(); ++layer) amount = amount * length_of(layers[layer], fresh);
        return may_be_skipped && (fresh != root || trial_field_ != list.field) ? hull(amount, {0, 0}) : amount;
    };
    Interval sum{0, 0};
    std::size_t layer = 0;
    for (; layer < layers.size() && is_under_way(layers[layer]); ++layer) {
        const FieldId id = layers[layer];
        const Wide later = Wide{planned_[id]} - walk_.span(id).size() - (id == list.field ? 1 : 0);
        sum = sum + Interval::exactly(later) * inside(layer + 1, aim_ == Aim::even ? root : id);
    }
    return is_read(layer < layers.size() ? layers[layer] : list.field, root) ? sum : sum + inside(layer, root);
}

bool Forecast::can_meet(const Expr& condition) {
    const auto& args = condition.args;
    if (condition.op == Op::both) return can_meet(args[0]) && can_meet(args[1]);
    if (condition.op == Op::either) return can_meet(args[0]) || can_meet(args[1]);
    if (condition.op == Op::opposite) return true;
    if (!is_comparison(condition.op)) return aim_ != Aim::possible || has_room(condition);
    const Interval left = range(args[0], root);
    const Interval right = range(args[1], root);
    if (aim_ == Aim::possible || condition.op == Op::unequal) return can_hold(condition.op, left, right);
    if (aim_ == Aim::full)
        return can_hold(condition.op, left, right) && (!right.is_exact() || left.high + 1 >= right.low);
    // An even share matters only on the side that grows.
    const bool mirrored = condition.op == Op::equal && left.is_exact() && args[1].op == Op::sum;
    return (condition.op != Op::equal && args[1].op == Op::sum) ||
           (mirrored ? right.low <= left.high : left.low <= right.high);
}

bool Forecast::has_room(const Expr& condition) {
    const Expr& first = ordered_list(condition);
    const auto is_list = [](const Expr& list) { return list.op == Op::name && list.depth > 0; };
    if (!is_list(first) || first.type == Type::real || condition.op == Op::sorted || condition.op == Op::prime ||
        condition.op == Op::balanced)
        return true;
    if (!std::all_of(condition.args.begin() + 1, condition.args.end(), is_list)) return true;
    const List list{first.field, first.level};
    const Interval entries = Interval::exactly(so_far(list).size()) + to_come(list);
    if (condition.args.size() == 2) {
        const FieldId other = condition.args[1].field;
        if (const auto& graph = plan_.fields[std::min(first.field, other)].graph; graph && graph->required) {
            const Interval ends = hull(values(first.field), values(other));
            const Wide fewest = std::max(least_top(first.field), least_top(other)) - ends.low + 1;
            return entries.low <= graph->capacity(ends.high - ends.low + 1).value_or(entries.low) &&
                   (!graph->connected || entries.high >= fewest - 1);
        }
    }
    if (is_graph_condition(condition.op)) return true;
    Interval room = Interval::exactly(1);
    for (const Expr& arg : condition.args)
        room = room * Interval::exactly(choices(arg.op == Op::name ? arg.field : first.field));
    return entries.low <= room.high;
}

Wide Forecast::least_top(FieldId end) {
    return range(walk_.field(end).items[0]->domain.range.high, root).low;
}

/// At most how many different values a field can take.
Wide Forecast::choices(FieldId id) {
    Interval all{0, 0};
    for (const Item* item : walk_.field(id).items) {
        const Domain& domain = item->domain;
        const Interval numbers = domain.kind == Domain::Kind::integer ? values(id) : Interval{};
        const Interval ways =
            Interval::exactly(domain.members.empty() ? numbers.high - numbers.low + 1 : domain.members.size());
        all = all + (domain.pieces.empty() ? ways : text_choices(domain.pieces));
    }
    return all.high;
}

Interval Forecast::text_choices(const std::vector<Piece>& pieces) {
    Interval ways = Interval::exactly(1);
    for (const Piece& piece : pieces) {
        const Interval length = range_of(piece.length, root);
        if (piece.kind == Piece::Kind::number) {
            ways = ways * Interval::exactly(length.high - length.low + 1);
            continue;
        }
        Interval each = Interval::exactly(piece.options.empty() ? piece.letters.size() : 0);
        for (const auto& option : piece.options) each = each + text_choices(option);
        Interval texts{0, 0};
        for (Wide size = std::max(length.low, length.high - 120); size <= length.high; ++size)
            texts = texts + combine(Op::power, Interval::exactly(each.high), Interval::exactly(size));
        ways = ways * (length.high - length.low > 120 ? Interval{} : texts);
    }
    return ways;
}

} // namespace puri::spec
