#include "spec/generate/values.hpp"

#include "spec/domain.hpp"
#include "spec/generate/attacks.hpp"
#include "spec/generate/letters.hpp"
#include "spec/properties.hpp"

namespace puri::spec {
namespace {

using Aim = Forecast::Aim;

/// How often a value that is capped or taken is drawn anew.
constexpr int most_draws = 200;

const Style plain_style;

} // namespace

Values::Values(Walk& walk, const Plan& plan, Forecast& forecast, const Profile& profile, Random& random,
               std::vector<std::int64_t> constants)
    : ceilings(plan.fields.size()), last_counts(plan.fields.size()), walk_(walk), plan_(plan), forecast_(forecast),
      profile_(profile), random_(random), constants_(std::move(constants)), shares_(plan.fields.size()),
      scripts_(plan.fields.size()), taken_(walk.syntax().slots) {
    for (FieldId id = 0; id < plan.fields.size(); ++id) {
        if (walk.field(id).type == Type::text) text_fields_.push_back(id);
        if (walk.field(id).type == Type::integer && !walk.field(id).items.empty() &&
            !walk.field(id).has_form(Item::Form::tree_depths))
            number_fields_.push_back(id);
    }
}

const Style& Values::style(FieldId id) const {
    return wild ? plain_style : profile_.style(id);
}

FieldId Values::list_around(FieldId id) const {
    return walk_.field(id).role == Field::Role::array ? id : walk_.field(id).loops.back();
}

Run Values::run_of(FieldId id) {
    const FieldId list = list_around(id);
    if (list == root) return {};
    const std::size_t level = walk_.field(id).loops.size() - (list == id ? 0 : 1);
    const std::int64_t done = static_cast<std::int64_t>(walk_.span(list).size()) - (list == id ? 0 : 1);
    return {std::span(walk_.tree()[id].values).subspan(forecast_.so_far({id, level}).begin),
            forecast_.length(list) - done};
}

bool Values::acts_as_count(FieldId id) const {
    return plan_.fields[id].count || (!wild && profile_.acts_as_count(id, plan_.fields[id], list_around(id) == root));
}

bool Values::refused() {
    const Guard& guard = *forecast_.broken;
    blame = guard.condition != nullptr ? guard.condition->where
                                       : Extent{guard.range->low.where.begin, guard.range->high.where.end};
    return false;
}

std::size_t Values::branch(const Statement& either) {
    const FieldId list = list_around(either.field);
    if (list == root || wild) return random_.below(either.blocks.size());
    return weighted_option(random_, style(either.field), either.blocks.size(), walk_.span(list).size() - 1,
                           forecast_.length(list));
}

bool Values::add(const Item& item) {
    switch (item.domain.kind) {
    case Domain::Kind::integer: return add_integer(item);
    case Domain::Kind::set: return add_member(item);
    case Domain::Kind::real: return add_real(item);
    default: return item.domain.is_compound() ? add_compound(item) : add_text(item);
    }
}

std::optional<Bounds> Values::narrowed(Forecast::Choice choice, Bounds bounds) {
    const auto low = forecast_.search(choice, bounds.low, bounds.high);
    if (!low) return std::nullopt;
    bounds = {*low, forecast_.search(choice, bounds.high, *low).value_or(*low)};
    if (!plan_.has_totals || !profile_.even_shares || list_around(choice.field) == root) return bounds;
    // Twice its share at most leaves an input varied; its share exactly fills a largest one.
    const std::int64_t share = forecast_.search(choice, bounds.high, bounds.low, Aim::even).value_or(bounds.low);
    return Bounds{bounds.low, profile_.is_big() ? share : bounds.nearest(Wide{share} * 2 - bounds.low)};
}

std::optional<std::int64_t> Values::nearest(Forecast::Choice choice, Bounds bounds, std::int64_t wished) {
    const auto below = forecast_.search(choice, wished, bounds.low);
    return below ? below : forecast_.search(choice, wished, bounds.high);
}

std::optional<std::int64_t> Values::count(Forecast::Choice choice, Bounds bounds, std::int64_t fixed) {
    const Rules& rules = plan_.fields[choice.field];
    blame = choice.where;
    if (bounds.empty()) return std::nullopt;
    auto open = rules.guards.empty() ? bounds : narrowed(choice, bounds);
    if (!open) {
        refused();
        return std::nullopt;
    }
    if (rules.shares && profile_.is_big())
        open->low = forecast_.search(choice, open->low, open->high, Aim::full).value_or(open->high);
    if (ceilings[choice.field] > 0) open->high = open->nearest(ceilings[choice.field]);
    const Bounds free{open->low - fixed, open->high - fixed};
    const std::int64_t wished = fixed + profile_.count(random_, choice.field, free, rules.shares);
    last_counts[choice.field] = wished;
    return rules.guards.empty() ? wished : nearest(choice, *open, wished).value_or(open->low);
}

/// What is left of `bounds` for the next entry of a sorted list.
Bounds Values::ordered(FieldId id, Bounds bounds) {
    const Expr& order = *plan_.fields[id].order;
    const List list{id, ordered_list(order).level};
    const Wide gap = order.op == Op::increasing ? 1 : 0;
    const Wide reserved = gap * std::max<Wide>(forecast_.to_come(list).low - 1, 0);
    const Interval any = forecast_.values(id);
    const bool rises = order.args[0].op == Op::name;
    Interval left = rises ? Interval{any.low, any.high - reserved} : Interval{any.low + reserved, any.high};
    if (forecast_.so_far(list).size() > 0)
        (rises ? left.low : left.high) = walk_.tree()[id].values.back() + (rises ? gap : -gap);
    if (std::max<Wide>(left.low, bounds.low) > std::min<Wide>(left.high, bounds.high)) return {1, 0};
    return {bounds.nearest(left.low), bounds.nearest(left.high)};
}

std::int64_t Values::wish(FieldId id, Bounds bounds) {
    if (profile_.flat && !wild) return bounds.nearest(*profile_.flat);
    Style habits = style(id);
    const Run run = walk_.tree()[id].holds_text ? Run{} : run_of(id);
    if (const Expr* order = plan_.fields[id].order;
        order != nullptr && run.left > 4 && habits.pattern != Pattern::equal) {
        // Free draws would reach the bound within a few values, and stay there.
        const bool steady = habits.pattern == Pattern::run_up || habits.pattern == Pattern::run_down;
        if (order->args[0].op == Op::name)
            habits.pattern = steady ? Pattern::run_up : Pattern::rising;
        else
            habits.pattern = steady ? Pattern::run_down : Pattern::falling;
    }
    if (list_around(id) != root)
        if (const auto next = patterned_number(random_, habits, bounds, run)) return *next;
    if (!number_fields_.empty() && random_.below(8) < profile_.copy_rate) {
        const auto& earlier = walk_.tree()[random_.pick(number_fields_)].values;
        const std::size_t back = random_.one_in(2) ? 0 : random_.below(earlier.size() + 1);
        const Wide copy = back < earlier.size() ? earlier[earlier.size() - 1 - back] : Interval::far;
        const Wide neighbour = copy + (random_.one_in(4) ? random_.between(-1, 1) : 0);
        if (bounds.nearest(neighbour) == neighbour) return bounds.nearest(neighbour);
    }
    return spread_number(random_, habits, bounds, constants_);
}

bool Values::allowed(Forecast::Choice choice, std::int64_t value) {
    return plan_.fields[choice.field].guards.empty() || forecast_.allows(choice, {value, value});
}

/// Narrowing costs a search, so it is done only when a wish is refused, and now and then along a list with a total.
std::optional<std::int64_t> Values::guarded_wish(Forecast::Choice choice, Bounds bounds) {
    const FieldId id = choice.field;
    Bounds& share = shares_[id];
    const bool totalled = !plan_.fields[id].totals.empty();
    if (!totalled || run_of(id).earlier.size() % 64 >= 4) {
        const std::int64_t value =
            wish(id, totalled ? Bounds{bounds.nearest(share.low), bounds.nearest(share.high)} : bounds);
        if (allowed(choice, value)) return value;
    }
    const auto open = narrowed(choice, bounds);
    if (!open) {
        refused();
        return std::nullopt;
    }
    share = *open;
    return nearest(choice, share, wish(id, share)).value_or(share.low);
}

bool Values::add_integer(const Item& item) {
    const FieldId id = item.field;
    const Rules& rules = plan_.fields[id];
    const Forecast::Choice choice{id, item.where};
    Bounds bounds = walk_.bounds(item.domain.range);
    blame = item.where;
    if (rules.order != nullptr && !bounds.empty()) {
        bounds = ordered(id, bounds);
        blame = rules.order->where;
    }
    if (bounds.empty()) return false;
    std::optional<std::int64_t> value = scripted(id);
    const bool as_scripted = value && bounds.holds(*value) && allowed(choice, *value);
    scripts_[id].all_differ &= as_scripted && rules.capped_values.empty();
    if (!as_scripted) {
        const Bounds wished = wild ? bounds : profile_.wished_bounds(id, bounds, list_around(id) == root);
        value = acts_as_count(id) ? count(choice, wished) : guarded_wish(choice, wished);
    }
    if (!value) return false;
    const auto unwanted = [&] {
        if (rules.prime) value = prime_near(*value, bounds).value_or(*value);
        return (!rules.capped_values.empty() && bounds.width() > 1 && is_capped(id, std::to_string(*value))) ||
               is_taken(id, *value);
    };
    for (int draws = 0; draws < most_draws && unwanted(); ++draws)
        value = draws == 0 ? bounds.nearest(Wide{*value} + 1) : random_.between(bounds.low, bounds.high);
    if (is_taken(id, *value)) return false;
    forecast_.record(id, *value);
    walk_.add(id, *value);
    return true;
}

bool Values::add_member(const Item& item) {
    const FieldId id = item.field;
    const Forecast::Choice choice{id, item.where};
    auto members = members_of(walk_, item.domain);
    blame = item.where;
    if (members.empty()) return false;
    const bool numeric = is_numeric(walk_.field(id).type);
    const auto measure = [&](const std::string& member) {
        return numeric ? *parse_integer(member) : std::ssize(member);
    };
    std::size_t first = 0;
    if (numeric && acts_as_count(id)) {
        std::ranges::sort(members, std::greater{}, measure);
        const std::int64_t most =
            profile_.count(random_, id, {measure(members.back()), measure(members.front())}, false);
        while (measure(members[first]) > most) ++first;
    } else {
        const Run run = run_of(id);
        first = weighted_option(random_, style(id), members.size(), run.earlier.size(), run.earlier.size() + run.left);
    }
    for (std::size_t step = 0; step < 2 * members.size(); ++step) {
        const std::string& member = members[(first + step) % members.size()];
        const std::int64_t value = measure(member);
        if (step < members.size() && is_capped(id, member)) continue;
        if (is_taken(id, walk_.tree()[id].holds_text ? hash_of(member) : value)) continue;
        if (!forecast_.allows(choice, {value, value}) && !refused()) continue;
        forecast_.record(id, value);
        if (numeric)
            walk_.add(id, value);
        else
            walk_.add(id, member);
        return true;
    }
    return false;
}

bool Values::add_real(const Item& item) {
    const Domain& domain = item.domain;
    blame = item.where;
    for (int draws = 0; draws < most_draws; ++draws) {
        const Style& habits = draws == 0 ? style(item.field) : plain_style;
        const int places = habits.salt % 2 == 0 ? domain.places : static_cast<int>(random_.below(domain.places + 1));
        const auto [low, high] = real_bounds(walk_, domain, places);
        if (low > high) continue;
        // A range too fine for 64 bits is drawn from in coarser steps.
        const Wide step = std::max(-low, high) / (greatest_value / 2) + 1;
        const Bounds steps{static_cast<std::int64_t>(low / step), static_cast<std::int64_t>(high / step)};
        const std::int64_t drawn = spread_number(random_, habits, steps, {});
        const std::string text = to_text({drawn == steps.high ? high : std::max(drawn * step, low), places});
        if (is_taken(item.field, hash_of(text))) continue;
        walk_.add(item.field, text);
        return true;
    }
    return false;
}

std::string_view Values::earlier_text() {
    if (text_fields_.empty()) return {};
    const Column& column = walk_.tree()[random_.pick(text_fields_)];
    if (column.size == 0) return {};
    return column.text(random_.one_in(2) ? column.size - 1 : random_.below(column.size));
}

std::size_t Values::texts_so_far() const {
    std::size_t count = 0;
    for (const FieldId id : text_fields_) count += walk_.tree()[id].size;
    return count;
}

std::string Values::text_of(const Item& item, std::int64_t length, const Style& habits) {
    const auto& pieces = item.domain.pieces;
    Bounds rest = lengths_of(walk_, item.domain);
    std::string text;
    for (const Piece& piece : pieces) {
        const Bounds own = walk_.counts(piece.length);
        rest = {rest.low - own.low, std::max(rest.high - own.high, rest.low - own.low)};
        const Wide left = length - std::ssize(text);
        const auto size =
            static_cast<std::size_t>(random_.between(own.nearest(left - rest.high), own.nearest(left - rest.low)));
        std::string letters = piece.letters;
        std::erase_if(letters, [&](char letter) { return is_capped(item.field, {&letter, 1}); });
        if (letters.empty()) letters = piece.letters;
        const std::string attack =
            &habits == &plain_style ? ""
                                    : attacking_text(profile_.attack, profile_.variant, texts_so_far(), size, letters);
        if (!attack.empty()) {
            text += attack;
            attacked = true;
        } else if (plan_.fields[item.field].distinct_letters && size <= letters.size()) {
            random_.shuffle(letters);
            text.append(letters, 0, size);
        } else if (size == 1 && habits.pattern != Pattern::equal) {
            // A texture needs length. Single letters vary from one pass to the next instead.
            text += letters[random_.below(habits.alphabet < 2 ? letters.size()
                                                              : std::min(habits.alphabet, letters.size()))];
        } else {
            const std::string_view earlier = habits.texture == Texture::near_copy ? earlier_text() : "";
            text += textured(random_, habits, std::move(letters), size, earlier);
        }
    }
    if (plan_.fields[item.field].balanced) balance_brackets(random_, habits, pieces[0].letters, text);
    return text;
}

bool Values::add_text(const Item& item) {
    const FieldId id = item.field;
    Bounds lengths = lengths_of(walk_, item.domain);
    std::int64_t fixed = 0;
    std::int64_t letters = 0;
    for (const Piece& piece : item.domain.pieces) {
        if (piece.length.single) fixed = Bounds{0, greatest_value}.nearest(Wide{fixed} + walk_.count(piece.length.low));
        letters += std::ssize(piece.letters);
    }
    if (plan_.fields[id].distinct_letters) lengths.high = std::min(lengths.high, letters);
    // Nothing could be read back from an empty text that is not the last of its line.
    if (item.count || !item.ends_line) lengths.low = std::max<std::int64_t>(lengths.low, 1);
    for (int draws = 0; draws < most_draws; ++draws) {
        auto length = count({id, item.where}, lengths, fixed);
        if (!length) return false;
        if (profile_.attack == Attack::period && texts_so_far() % 2 == 1) length = lengths.nearest(*length / 2);
        if (plan_.fields[id].balanced && *length % 2 == 1)
            length = lengths.nearest(*length + (*length == lengths.low ? 1 : -1));
        if (static_cast<std::size_t>(*length) > most_letters) {
            overlong = *length;
            return false;
        }
        const std::string text = text_of(item, *length, draws == 0 ? style(id) : plain_style);
        if (is_taken(id, hash_of(text))) {
            if (draws % 8 == 7) lengths.low = lengths.nearest(*length + 1);
            continue;
        }
        forecast_.record(id, *length);
        walk_.add(id, text);
        return true;
    }
    return false;
}

bool Values::is_capped(FieldId id, std::string_view token) const {
    return std::ranges::any_of(plan_.fields[id].capped_values, [&](const Expr* value) {
        return value->op == Op::text ? value->text == token : parse_decimal(token) == value->number;
    });
}

} // namespace puri::spec
