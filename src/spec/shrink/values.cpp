// The passes that bring numbers nearer to zero, and lists into order.

#include "spec/shrink/shrinker.hpp"

#include <array>
#include <bit>
#include <map>

namespace puri::spec {
namespace {

/// An entry and what it held when a pass set out.
struct Held {
    Cell cell;
    std::int64_t value;
};

std::uint64_t magnitude(std::int64_t value) {
    return static_cast<std::uint64_t>(value < 0 ? -Wide{value} : value);
}

int sign(std::int64_t value) {
    return value < 0 ? -1 : 1;
}

template <class Wanted>
std::vector<Held> numbers(const Shrinker& shrinker, const Wanted& wanted) {
    std::vector<Held> found;
    for (FieldId id = 1; id < shrinker.tree().size(); ++id) {
        const Column& column = shrinker.tree()[id];
        if (column.holds_text || shrinker.spec()->fields[id].items.empty() || !wanted(id)) continue;
        for (std::size_t entry = 0; entry < column.size; ++entry) found.push_back({{id, entry}, column.values[entry]});
    }
    return found;
}

std::vector<Held> all_but_counts(const Shrinker& shrinker) {
    return numbers(shrinker, [&](FieldId id) {
        return !shrinker.links().is_count(id) && !shrinker.spec()->fields[id].has_form(Item::Form::tree_depths);
    });
}

template <class Change>
bool offer_changed(Shrinker& shrinker, std::span<const Held> entries, const Change& change) {
    Edit edit = shrinker.edit();
    for (const Held& held : entries)
        if (auto& values = edit.tree[held.cell.field].values; held.cell.entry < values.size())
            values[held.cell.entry] = any_value.nearest(change(held));
    return shrinker.offer(edit);
}

/// Gives some entries, which hold one value, the least value that still fails.
void lower_together(Shrinker& shrinker, std::span<const Held> entries) {
    const std::int64_t value = entries[0].value;
    const auto offer = [&](Wide to) { return offer_changed(shrinker, entries, [&](const Held&) { return to; }); };
    const int side = value < 0 && offer(-Wide{value}) ? 1 : sign(value);
    least_that_works(magnitude(value), [&](std::uint64_t amount) { return offer(side * Wide{amount}); });
}

void swap_places(Edit& edit, const Axis& axis, std::size_t a, std::size_t b) {
    for (const Strip& strip : axis.strips) {
        if (strip.size != axis.length) continue;
        auto& letters = edit.tree[strip.field].letters;
        if (strip.letters)
            std::swap(letters[strip.begin + a], letters[strip.begin + b]);
        else
            std::swap(edit.source(strip.field, strip.begin + a), edit.source(strip.field, strip.begin + b));
    }
}

void sort_array(Shrinker& shrinker, FieldId id, std::size_t pass) {
    const auto offer = [&](const auto& rearrange) {
        Edit edit = shrinker.edit();
        if (pass >= edit.tree[id].spans.size()) return false;
        const Span span = edit.tree[id].spans[pass];
        rearrange(std::span(edit.tree[id].values).subspan(span.begin, span.size()));
        return shrinker.offer(edit);
    };
    const std::size_t size = shrinker.tree()[id].spans[pass].size();
    if (offer([](auto values) { std::ranges::sort(values); }) || size > 100) return;
    for (std::size_t front = 0; front + 1 < size; ++front)
        offer([&](auto values) {
            if (front < values.size()) std::swap(values[front], *std::ranges::min_element(values.subspan(front)));
        });
}

} // namespace

void least_that_works(std::uint64_t current, const std::function<bool(std::uint64_t)>& works) {
    std::uint64_t low = 0;
    for (; low < std::min<std::uint64_t>(current, 4); ++low)
        if (works(low)) return;
    while (low < current) {
        const auto bits = (std::bit_width(low) + std::bit_width(current)) / 2;
        const std::uint64_t middle = current / 8 > low ? std::uint64_t{1} << bits : low + (current - low) / 2;
        if (works(middle))
            current = middle;
        else
            low = middle + 1;
    }
}

void lower_all_numbers(Shrinker& shrinker) {
    const auto plain = [&] {
        return numbers(shrinker, [&](FieldId id) { return shrinker.links().is_plain_number(id); });
    };
    for (FieldId field = 1; field < shrinker.tree().size(); ++field)
        if (const auto own = numbers(shrinker, [&](FieldId id) { return id == field; });
            own.size() > 1 && !shrinker.links().is_count(field))
            offer_changed(shrinker, own, [](const Held&) { return 0; });
    // Often only the order of the values matters, or their proportions, or their differences.
    std::vector<std::int64_t> sorted;
    for (const Held& held : plain()) sorted.push_back(held.value);
    if (sorted.size() < 2) return;
    std::ranges::sort(sorted);
    sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
    const auto rank = [&](std::int64_t value) { return std::ranges::upper_bound(sorted, value) - sorted.begin(); };
    offer_changed(shrinker, plain(), [&](const Held& held) {
        return rank(held.value) - rank(held.value < 0 ? -1 : 0) - (held.value < 0 ? 1 : 0);
    });
    for (const int divisor : {1000, 10, 2})
        while (offer_changed(shrinker, plain(), [&](const Held& held) { return held.value / divisor; })) {
        }
    const auto entries = plain();
    if (entries.empty()) return;
    const std::int64_t least = std::ranges::min(entries, {}, &Held::value).value;
    least_that_works(std::max<std::int64_t>(least, 0), [&](std::uint64_t amount) {
        return offer_changed(shrinker, entries, [&](const Held& held) { return Wide{held.value} - least + amount; });
    });
}

void lower_equal_numbers(Shrinker& shrinker) {
    std::map<std::int64_t, std::vector<Held>> groups;
    for (const Held& held : all_but_counts(shrinker)) groups[held.value].push_back(held);
    for (const auto& [value, group] : groups)
        if (group.size() > 1) lower_together(shrinker, group);
}

void lower_each_number(Shrinker& shrinker) {
    for (Held held : numbers(shrinker, [](FieldId) { return true; })) {
        const auto& values = shrinker.tree()[held.cell.field].values;
        if (held.cell.entry >= values.size()) continue;
        held.value = values[held.cell.entry];
        lower_together(shrinker, {&held, 1});
    }
    // A fault that hangs on a remainder or a boundary is not found by halving. With one number, counting up is cheap.
    const auto all = numbers(shrinker, [](FieldId) { return true; });
    for (std::int64_t value = 0; all.size() == 1 && value < std::min<std::int64_t>(all[0].value, 64); ++value)
        if (offer_changed(shrinker, all, [&](const Held&) { return value; })) return;
}

/// Two numbers may be held up by their difference, or by their sum.
void lower_pairs(Shrinker& shrinker) {
    const std::size_t count = all_but_counts(shrinker).size();
    for (std::size_t first = 0; count <= 12 && first < count; ++first)
        for (std::size_t second = first + 1; second < count; ++second)
            for (const int way : {-1, 1}) {
                const auto all = all_but_counts(shrinker);
                if (second >= all.size()) return;
                const std::array pair{all[first], all[second]};
                const auto offer = [&](std::uint64_t left) {
                    const Wide step = sign(pair[0].value) * Wide{magnitude(pair[0].value) - left};
                    return offer_changed(shrinker, pair, [&](const Held& held) {
                        return held.value + (held.cell == pair[0].cell ? -step : way * step);
                    });
                };
                if (pair[0].value != 0 && offer(magnitude(pair[0].value) - 1))
                    least_that_works(magnitude(pair[0].value) - 1, offer);
            }
}

void sort_lists(Shrinker& shrinker) {
    for (FieldId id = 1; id < shrinker.tree().size(); ++id) {
        const Field& field = shrinker.spec()->fields[id];
        if (field.role != Field::Role::array || field.type != Type::integer) continue;
        for (std::size_t pass = 0; pass < shrinker.tree()[id].spans.size(); ++pass) sort_array(shrinker, id, pass);
    }
    shrinker.for_each_axis([&](const auto& axis) {
        for (std::size_t place = 1; place < axis().length && axis().length <= 32; ++place) {
            Edit edit = shrinker.edit();
            swap_places(edit, axis(), place - 1, place);
            shrinker.offer(edit);
        }
    });
}

/// Lets two vertices trade names, and the two ends of an edge trade places.
void relabel_places(Shrinker& shrinker) {
    shrinker.for_each_axis([&](const auto& axis) {
        for (std::size_t b = 1; !axis().pointers.empty() && b < axis().length && axis().length <= 16; ++b)
            for (std::size_t a = 0; a < b && b < axis().length; ++a) {
                const Axis now = axis();
                Edit edit = shrinker.edit();
                swap_places(edit, now, a, b);
                for (const Strip& strip : now.pointers)
                    for (std::int64_t& value :
                         std::span(edit.tree[strip.field].values).subspan(strip.begin, strip.size))
                        if (const auto place = place_named(now, value); place == a || place == b)
                            value = now.base + static_cast<std::int64_t>(a + b - *place);
                shrinker.offer(edit);
            }
        for (std::size_t edge = 0; edge < 32; ++edge) {
            const auto ends = axis().pointers;
            if (ends.size() < 2 || edge >= std::min(ends[0].size, ends[1].size)) break;
            Edit edit = shrinker.edit();
            std::swap(edit.tree[ends[0].field].values[ends[0].begin + edge],
                      edit.tree[ends[1].field].values[ends[1].begin + edge]);
            shrinker.offer(edit);
        }
    });
}

} // namespace puri::spec
