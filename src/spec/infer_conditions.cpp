#include "spec/infer_conditions.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace puri::spec::infer {
namespace {

/// Calls `visit(first, length)` for each list of `column`, while it returns true.
template <class Visit>
bool in_every_list(const Column& column, Visit visit) {
    std::size_t first = 0;
    for (const std::size_t length : column.lists) {
        if (length > 0 && !visit(first, length)) return false;
        first += length;
    }
    return true;
}

template <class Value>
bool all_differ(std::vector<Value> values) {
    std::ranges::sort(values);
    return std::ranges::adjacent_find(values) == values.end();
}

std::optional<std::string> order_of(const Column& column) {
    std::size_t ascents = 0;
    std::size_t ties = 0;
    const bool sorted = in_every_list(column, [&](std::size_t first, std::size_t length) {
        for (std::size_t i = first + 1; i < first + length; ++i) {
            if (column.numbers[i] < column.numbers[i - 1]) return false;
            ++(column.numbers[i] == column.numbers[i - 1] ? ties : ascents);
        }
        return true;
    });
    // A statement's "1 2 3 4 5" says little.
    if (!sorted || ascents < 6) return std::nullopt;
    return ties == 0 ? "increasing" : "sorted";
}

bool is_distinct(const Column& column, Bounds bounds) {
    const auto [least, most] = std::ranges::minmax(column.numbers);
    const auto tops = column.above != nullptr ? column.in_scope(*column.above) : std::vector<std::int64_t>();
    double likely_clashes = 0;
    const bool distinct = in_every_list(column, [&](std::size_t first, std::size_t length) {
        const auto size = static_cast<double>(length);
        const double choices = tops.empty() ? static_cast<double>(most) - static_cast<double>(least) + 1
                                            : static_cast<double>(tops[first]);
        likely_clashes += size * (size - 1) / 2 / std::max(choices, 1.0);
        const auto list = std::span(column.numbers).subspan(first, length);
        return (bounds != Bounds::loose || choices == size) && all_differ(std::vector(list.begin(), list.end()));
    });
    return distinct && likely_clashes >= 2;
}

/// The characters that each grid holds just once, as a maze does its start.
std::vector<std::string> lone_characters(const Column& column) {
    constexpr int most_kinds = 8;
    std::array<bool, 256> once{};
    once.fill(true);
    std::array<bool, 256> seen{};
    in_every_list(column, [&](std::size_t first, std::size_t length) {
        std::array<std::size_t, 256> counts{};
        for (const std::string_view row : std::span(column.words).subspan(first, length))
            for (const unsigned char c : row) ++counts[c];
        for (std::size_t c = 0; c < counts.size(); ++c) {
            once[c] = once[c] && counts[c] == 1;
            seen[c] = seen[c] || counts[c] > 0;
        }
        return true;
    });
    std::vector<std::string> conditions;
    if (std::ranges::count(seen, true) > most_kinds || column.words.size() < 3) return conditions;
    for (char c = '!'; c <= '~'; ++c)
        if (once[c]) conditions.push_back(fmt::format("count({}, {}) == 1", column.name, quoted({&c, 1})));
    return conditions;
}

using Edge = std::pair<std::int64_t, std::int64_t>;

bool is_simple(std::vector<Edge> edges) {
    for (auto& [from, to] : edges) {
        if (from == to) return false;
        if (from > to) std::swap(from, to);
    }
    return all_differ(std::move(edges));
}

/// Vertices are 0..vertices or a part of it, of which `vertices` are meant.
bool is_connected(const std::vector<Edge>& edges, std::int64_t vertices) {
    if (vertices > std::ssize(edges) + 1) return false;
    std::vector<std::int64_t> leader(vertices + 1);
    std::iota(leader.begin(), leader.end(), 0);
    const auto find = [&](std::int64_t vertex) {
        while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
        return vertex;
    };
    for (const auto& [from, to] : edges)
        if (const auto a = find(from), b = find(to); a != b) {
            leader[a] = b;
            --vertices;
        }
    return vertices == 1;
}

bool is_acyclic(std::vector<Edge> edges) {
    std::ranges::sort(edges);
    std::map<std::int64_t, std::size_t> waiting_for;
    for (const auto& [from, to] : edges) {
        waiting_for.try_emplace(from);
        ++waiting_for[to];
    }
    std::vector<std::int64_t> free;
    for (const auto& [vertex, count] : waiting_for)
        if (count == 0) free.push_back(vertex);
    for (std::size_t next = 0; next < free.size(); ++next)
        for (const Edge& edge : std::ranges::equal_range(edges, free[next], {}, &Edge::first))
            if (--waiting_for[edge.second] == 0) free.push_back(edge.second);
    return free.size() == waiting_for.size();
}

} // namespace

std::vector<std::string> conditions_on(const Column& column, Bounds bounds) {
    if (column.lists.empty() || column.least_as_count) return {};
    if (column.numbers.empty())
        return bounds != Bounds::loose && column.length != nullptr ? lone_characters(column)
                                                                   : std::vector<std::string>();
    if (const auto order = order_of(column); order && bounds != Bounds::loose)
        return {*order + '(' + column.name + ')'};
    if (is_distinct(column, bounds)) return {"distinct(" + column.name + ')'};
    return {};
}

std::vector<std::string> conditions_on_edges(const Column& from, const Column& to, Bounds bounds) {
    const auto tops = from.in_scope(*from.above);
    const auto always = [&](auto holds) {
        return in_every_list(from, [&](std::size_t first, std::size_t length) {
            std::vector<Edge> edges;
            for (std::size_t i = first; i < first + length; ++i) edges.emplace_back(from.numbers[i], to.numbers[i]);
            return holds(edges, tops[first]);
        });
    };
    const auto call = [&](const char* name) { return fmt::format("{}({}, {})", name, from.name, to.name); };
    const std::size_t edge_count = from.numbers.size();
    const bool connected = always(is_connected);
    if (connected && edge_count >= 2 &&
        always([](const auto& edges, auto vertices) { return std::ssize(edges) + 1 == vertices; }))
        return {call("tree")};

    std::vector<std::string> conditions;
    if (bounds == Bounds::loose || edge_count < 3) return conditions;
    if (always([](const auto& edges, auto) { return is_simple(edges); })) conditions.push_back(call("simple"));
    const bool ranges = to.below != nullptr && !to.never_at_below;
    if (connected && !ranges && from.lists.size() >= 3) conditions.push_back(call("connected"));
    if (to.below == nullptr && edge_count >= 10 && always([](const auto& edges, auto) { return is_acyclic(edges); }))
        conditions.push_back(call("acyclic"));
    return conditions;
}

} // namespace puri::spec::infer
