// The passes that make an input shorter.

#include "spec/rows.hpp"
#include "spec/shrink/shrinker.hpp"

#include <bit>
#include <set>

namespace puri::spec {
namespace {

/// The passes that try every pair, or several things at each place, wait until an input is this short.
constexpr std::size_t few_places = 24;

Marks stretch(std::size_t length, std::size_t begin, std::size_t size) {
    Marks marks(length);
    std::fill_n(marks.begin() + static_cast<std::ptrdiff_t>(begin), size, true);
    return marks;
}

/// Calls `visit` with the place along `holder` and the value of each pointer of `axis` that it holds.
template <class Visit>
void for_each_held(const Shrinker& shrinker, const Tree& tree, const Axis& axis, const Axis& holder,
                   const Visit& visit) {
    for (const Strip& pointers : axis.pointers)
        for (const Strip& strip : holder.strips) {
            if (strip.field != shrinker.links().list_of(pointers.field)) continue;
            const Column& column = tree[pointers.field];
            for (std::size_t i = 0; i < std::min(strip.size, holder.length); ++i) {
                const auto own = static_cast<std::uint32_t>(strip.begin + i);
                const Span entry = strip.field == pointers.field ? Span{own, own, true} : column.spans[own];
                if (entry.present) visit(i, column.values[entry.begin]);
            }
        }
}

/// The places go, and with them every edge or query that names one.
Edit without_mentions(const Shrinker& shrinker, const Axis& axis, const Marks& marks) {
    Edit edit = shrinker.edit();
    for (const Axis& holder : shrinker.links().holders(edit.tree, axis)) {
        Marks mentions(holder.length);
        for_each_held(shrinker, edit.tree, axis, holder, [&](std::size_t at, std::int64_t value) {
            if (const auto place = place_named(axis, value); place && marks[*place]) mentions[at] = true;
        });
        if (holder.length > 0) drop(edit, holder, mentions);
    }
    drop(edit, axis, marks);
    renumber(edit, axis, marks);
    return edit;
}

/// The places go, and as many values that nothing names any more: this re-ranks a permutation.
Edit without_unused(const Shrinker& shrinker, const Axis& axis, const Marks& marks) {
    Edit edit = shrinker.edit();
    drop(edit, axis, marks);
    Marks unused(axis.length, true);
    for (const Strip& strip : axis.pointers) {
        const auto begin = static_cast<std::uint32_t>(strip.begin);
        for (const auto entry : edit.entries(strip.field, {begin, begin + static_cast<std::uint32_t>(strip.size)}))
            if (const auto place = place_named(axis, edit.tree[strip.field].values[entry])) unused[*place] = false;
    }
    auto surplus = std::ranges::count(unused, true) - std::ranges::count(marks, true);
    for (std::size_t place = 0; surplus > 0; ++place) {
        surplus -= unused[place] ? 1 : 0;
        unused[place] = false;
    }
    renumber(edit, axis, unused);
    return edit;
}

bool remove_marked(Shrinker& shrinker, const Axis& axis, const Marks& marks) {
    if (!axis.pointers.empty() && shrinker.offer(without_unused(shrinker, axis, marks))) return true;
    Edit edit = shrinker.edit();
    drop(edit, axis, marks);
    if (axis.pointers.empty()) return shrinker.offer(edit);
    if (shrinker.offer(without_mentions(shrinker, axis, marks)) || shrinker.offer(edit)) return true;
    renumber(edit, axis, marks);
    return shrinker.offer(edit);
}

/// The two pointers that stand side by side in a list, and so make its entries edges.
std::optional<std::pair<Strip, Strip>> ends_of(const Shrinker& shrinker, const Axis& vertices) {
    const auto& fields = shrinker.spec()->fields;
    const auto first = std::ranges::adjacent_find(vertices.pointers, [&](const Strip& a, const Strip& b) {
        return a.size == b.size && fields[a.field].loops == fields[b.field].loops && !fields[a.field].conditional &&
               shrinker.links().list_of(a.field) != root;
    });
    if (first == vertices.pointers.end()) return std::nullopt;
    return std::pair(first[0], first[1]);
}

/// Joins the two ends of some edges into one vertex. Edges that become loops go, and repeated ones if `merge`.
bool contract(Shrinker& shrinker, const Axis& vertices, std::size_t begin, std::size_t size, bool merge) {
    const auto [from, to] = *ends_of(shrinker, vertices);
    Edit edit = shrinker.edit();
    const auto place = [&](const Strip& end, std::size_t edge) {
        return place_named(vertices, edit.tree[end.field].values[end.begin + edge]).value_or(0);
    };
    Components joined(vertices.length);
    for (std::size_t edge = begin; edge < begin + size; ++edge) joined.join(place(from, edge), place(to, edge));
    Marks absorbed(vertices.length);
    for (std::size_t vertex = 0; vertex < vertices.length; ++vertex) absorbed[vertex] = joined.find(vertex) != vertex;
    for (const Strip& strip : vertices.pointers)
        for (std::int64_t& value : std::span(edit.tree[strip.field].values).subspan(strip.begin, strip.size))
            if (const auto named = place_named(vertices, value))
                value = vertices.base + static_cast<std::int64_t>(joined.find(*named));
    Marks needless(from.size);
    std::set<std::pair<std::size_t, std::size_t>> kept;
    for (std::size_t edge = 0; edge < from.size; ++edge)
        needless[edge] =
            place(from, edge) == place(to, edge) || (merge && !kept.emplace(place(from, edge), place(to, edge)).second);
    const FieldId list = shrinker.links().list_of(from.field);
    Axis edges{{}, from.size, {{list, from.begin, from.size}}};
    for (const Axis& holder : shrinker.links().holders(shrinker.tree(), vertices))
        if (holder.length == from.size && std::ranges::count(holder.strips, list, &Strip::field) > 0) edges = holder;
    drop(edit, edges, needless);
    drop(edit, vertices, absorbed, list);
    renumber(edit, vertices, absorbed);
    return shrinker.offer(edit);
}

/// Passes what stood at a deleted place on to its neighbour, as sums need.
void add_to_neighbour(const Shrinker& shrinker, Edit& edit, const Axis& axis, std::size_t place) {
    for (FieldId id = 1; id < edit.tree.size(); ++id) {
        if (!shrinker.links().is_plain_number(id) || shrinker.spec()->fields[id].conditional) continue;
        for (const Strip& strip : axis.strips) {
            if (strip.field != shrinker.links().list_of(id) || place >= strip.size || strip.size < 2) continue;
            auto& values = edit.tree[id].values;
            std::int64_t& neighbour = values[strip.begin + (place == 0 ? 1 : place - 1)];
            neighbour = any_value.nearest(Wide{neighbour} + values[strip.begin + place]);
        }
    }
}

} // namespace

void by_halves(const std::function<std::size_t()>& length,
               const std::function<bool(std::size_t, std::size_t)>& remove) {
    for (std::size_t size = std::bit_floor(length()); size > 0; size /= 2) {
        std::size_t patience = length() > 2000 ? 4 : length() > 200 ? 12 : 200;
        for (std::size_t end = length(); end > 0 && patience > 0; end = std::min(end, length())) {
            const std::size_t begin = end - std::min(end, size);
            if (!remove(begin, end - begin)) --patience;
            end = begin;
        }
    }
}

/// A fault often lies in one case alone. Getting there in one step matters where each failing run takes seconds.
void keep_one_place(Shrinker& shrinker) {
    shrinker.for_each_axis([&](const auto& axis) {
        const Axis whole = axis();
        if (whole.length < 3 || whole.length > few_places || !whole.pointers.empty()) return;
        for (std::size_t place = 0; place < whole.length; ++place) {
            Marks others = stretch(whole.length, place, 1);
            others.flip();
            if (remove_marked(shrinker, whole, others)) return;
        }
    });
}

void remove_places(Shrinker& shrinker) {
    shrinker.for_each_axis([&](const auto& axis) {
        by_halves([&] { return axis().length; },
                  [&](std::size_t begin, std::size_t size) {
                      const Axis now = axis();
                      return remove_marked(shrinker, now, stretch(now.length, begin, size));
                  });
    });
}

void contract_edges(Shrinker& shrinker) {
    shrinker.for_each_axis([&](const auto& axis) {
        const auto edges = [&] {
            const auto ends = ends_of(shrinker, axis());
            return ends ? ends->first.size : 0;
        };
        by_halves(edges, [&](std::size_t begin, std::size_t size) {
            return contract(shrinker, axis(), begin, size, true) || contract(shrinker, axis(), begin, size, false);
        });
    });
}

/// An overflow needs its total: with one value fewer, the others have to grow.
void remove_and_make_up(Shrinker& shrinker) {
    const auto raised = [&](Edit edit) {
        for (FieldId id = 1; id < edit.tree.size(); ++id)
            if (shrinker.links().is_plain_number(id))
                for (std::int64_t& value : edit.tree[id].values) value = value < 0 ? least_value : greatest_value;
        return edit;
    };
    shrinker.for_each_axis([&](const auto& axis) {
        by_halves([&] { return axis().length; },
                  [&](std::size_t begin, std::size_t size) {
                      const Axis now = axis();
                      if (begin + size < now.length && (size > 1 || now.length > few_places)) return false;
                      Edit edit = shrinker.edit();
                      const Marks marks = stretch(now.length, begin, size);
                      drop(edit, now, marks);
                      renumber(edit, now, marks);
                      if (shrinker.offer(raised(edit))) return true;
                      add_to_neighbour(shrinker, edit, now, begin);
                      return shrinker.offer(edit);
                  });
    });
}

/// Some things only go in pairs: a bracket and its partner, a push and its pop, a letter of a text and of its pattern.
void remove_from_two(Shrinker& shrinker) {
    std::vector<std::pair<Axis, std::size_t>> places;
    shrinker.for_each_axis([&](const auto& axis) {
        const Axis now = axis();
        for (std::size_t place = 0; place < now.length && places.size() <= few_places; ++place)
            places.emplace_back(now, place);
    });
    if (places.size() > few_places) return;
    for (std::size_t second = 1; second < places.size(); ++second)
        for (std::size_t first = 0; first < second; ++first) {
            Edit edit = shrinker.edit();
            for (const auto& [axis, place] : {places[second], places[first]}) {
                drop(edit, axis, stretch(axis.length, place, 1));
                renumber(edit, axis, stretch(axis.length, place, 1));
            }
            if (shrinker.offer(edit)) return;
        }
}

void take_earlier_branches(Shrinker& shrinker) {
    for (FieldId id = 1; id < shrinker.tree().size(); ++id) {
        const Field& field = shrinker.spec()->fields[id];
        for (std::size_t entry = 0; field.role == Field::Role::choice && entry < shrinker.tree()[id].size; ++entry)
            for (std::int64_t branch = 0; branch < std::ssize(field.statement->blocks); ++branch) {
                Edit edit = shrinker.edit();
                edit.tree[id].values[entry] = branch;
                if (shrinker.offer(edit)) break;
            }
    }
}

} // namespace puri::spec
