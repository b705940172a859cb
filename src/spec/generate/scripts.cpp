// The part of Values that looks after whole lists: graphs, and entries that must differ.

#include "spec/generate/graph.hpp"
#include "spec/generate/values.hpp"

namespace puri::spec {

void Values::restart() {
    for (Script& script : scripts_) {
        script.values.clear();
        script.all_differ = false;
    }
    for (Taken& taken : taken_)
        if (!taken.hashes.empty()) taken = {};
    std::ranges::fill(shares_, Bounds{least_value, greatest_value});
    std::ranges::fill(last_counts, 0);
    wild = false;
}

std::optional<std::int64_t> Values::scripted(FieldId id) {
    const Rules& rules = plan_.fields[id];
    const bool shaped = rules.graph && (rules.graph->required || (!wild && style(id).salt % 5 < 2));
    if (shaped && walk_.span(list_around(id)).size() == (list_around(id) == id ? 0 : 1)) {
        script_graph(*rules.graph);
    } else if (!shaped && !rules.tuples.empty()) {
        const Expr& distinct = *rules.tuples.front();
        const bool leads = std::ranges::min(names_in(distinct)) == id;
        if (leads && forecast_.so_far({id, distinct.args[0].level}).size() == 0) script_tuples(distinct);
    }
    const Script& script = scripts_[id];
    const std::size_t position = walk_.tree()[id].size - script.first;
    return position < script.values.size() ? std::optional(script.values[position]) : std::nullopt;
}

void Values::script_graph(const GraphRule& rule) {
    const FieldId first = std::min(rule.from, rule.to);
    const Interval ends = hull(forecast_.values(rule.from), forecast_.values(rule.to));
    constexpr Bounds all{least_value, greatest_value};
    const Bounds vertices{all.nearest(ends.low), all.nearest(ends.high)};
    Script& from = scripts_[rule.from] = {walk_.tree()[rule.from].size};
    Script& to = scripts_[rule.to] = {walk_.tree()[rule.to].size};
    if (vertices.empty()) return;
    // Each case of a small input gets a shape of its own.
    Style habits = style(first);
    if (from.first > 0 || wild) habits.salt = random_.bits();
    for (const auto& [a, b] : build_graph(random_, habits, rule, vertices, forecast_.length(list_around(first)))) {
        from.values.push_back(a);
        to.values.push_back(b);
    }
    forecast_.work += from.values.size();
}

/// Where most of the possible tuples are needed, drawing until a free one comes up would be slow.
void Values::script_tuples(const Expr& distinct) {
    const Expr& first = distinct.args[0];
    const Wide count = forecast_.to_come({first.field, first.level}).low;
    Interval choices = Interval::exactly(1);
    for (const Expr& list : distinct.args) {
        scripts_[list.field] = {walk_.tree()[list.field].size};
        const Interval values = list.type == Type::integer ? forecast_.values(list.field) : Interval{};
        choices = choices * Interval::exactly(values.high - values.low + 1);
    }
    if (choices.high < count || choices.high > 4 * count || count > most_letters) return;
    auto codes = arrangement(random_, style(first.field), static_cast<std::size_t>(count),
                             static_cast<std::size_t>(choices.high));
    for (const Expr& list : distinct.args) {
        const Interval values = forecast_.values(list.field);
        const auto radix = static_cast<std::int64_t>(values.high - values.low + 1);
        for (std::int64_t& code : codes) {
            scripts_[list.field].values.push_back(static_cast<std::int64_t>(values.low + code % radix));
            code /= radix;
        }
    }
    scripts_[first.field].all_differ = distinct.args.size() == 1 && plan_.fields[first.field].tuples.size() == 1;
    forecast_.work += codes.size();
}

std::uint64_t Values::hash_of(std::string_view text) {
    std::uint64_t hash = 0;
    for (const char letter : text) hash = hash * 0x100000001b3 + letter;
    return hash;
}

/// Whether the next entry of `id`, given as a value or a text's hash, would complete a tuple that is in use.
bool Values::is_taken(FieldId id, std::uint64_t key) {
    if (scripts_[id].all_differ) return false;
    for (const Expr* distinct : plan_.fields[id].tuples) {
        if (std::ranges::any_of(distinct->args, [&](const Expr& list) { return list.field > id; })) continue;
        const Span entries = forecast_.so_far({id, distinct->args[0].level});
        const auto hash_at = [&](std::size_t entry) {
            std::uint64_t hash = 0;
            for (const Expr& list : distinct->args) {
                const Column& column = walk_.tree()[list.field];
                const std::size_t own = forecast_.so_far({list.field, list.level}).begin + (entry - entries.begin);
                const std::uint64_t part = own >= column.size  ? key
                                           : column.holds_text ? hash_of(column.text(own))
                                                               : column.values[own];
                hash = Random(hash, part).bits();
            }
            return hash;
        };
        Taken& taken = taken_[distinct->slot];
        if (taken.entries.begin != entries.begin || taken.entries.end > entries.end)
            taken = {{entries.begin, entries.begin}};
        for (; taken.entries.end < entries.end; ++taken.entries.end) taken.hashes.insert(hash_at(taken.entries.end));
        ++forecast_.work;
        if (!taken.hashes.contains(hash_at(entries.end))) continue;
        blame = distinct->where;
        return true;
    }
    return false;
}

} // namespace puri::spec
