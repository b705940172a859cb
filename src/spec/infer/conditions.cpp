#include "spec/infer/conditions.hpp"

#include "spec/writer.hpp"

#include "spec/rows.hpp"

#include <algorithm>
#include <array>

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
    // Samples often hold "1 2 3 4 5", which is weak evidence of a rule.
    if (!sorted || ascents < 6) return std::nullopt;
    return ties == 0 ? "increasing" : "sorted";
}

bool is_distinct(const Column& column, Widening bounds) {
    const auto [least, most] = std::ranges::minmax(column.numbers);
    const auto tops = column.above != nullptr ? column.in_scope(*column.above) : std::vector<std::int64_t>();
    double likely_clashes = 0;
    const bool distinct = in_every_list(column, [&](std::size_t first, std::size_t length) {
        const auto size = static_cast<double>(length);
        const double choices = tops.empty() ? static_cast<double>(most) - static_cast<double>(least) + 1
                                            : static_cast<double>(tops[first]);
        likely_clashes += size * (size - 1) / 2 / std::max(choices, 1.0);
        const auto list = std::span(column.numbers).subspan(first, length);
        return (bounds != Widening::loose || choices == size) &&
               !first_repeat(std::vector<Wide>(list.begin(), list.end()), 1);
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
        if (once[c]) conditions.push_back(fmt::format("count({}, {}) == 1", column.name, literal_text({&c, 1})));
    return conditions;
}

/// The vertices are numbered from 0 or from 1.
bool joins_all(const std::vector<Wide>& edges, std::int64_t vertices) {
    return is_connected(edges, {1, vertices}) || is_connected(edges, {0, vertices - 1});
}

} // namespace

std::vector<std::string> conditions_on(const Column& column, Widening bounds) {
    if (column.lists.empty() || column.least_as_count) return {};
    if (column.numbers.empty())
        return bounds != Widening::loose && column.length != nullptr ? lone_characters(column)
                                                                     : std::vector<std::string>();
    if (const auto order = order_of(column); order && bounds != Widening::loose)
        return {*order + '(' + column.name + ')'};
    if (is_distinct(column, bounds)) return {"distinct(" + column.name + ')'};
    return {};
}

std::vector<std::string> conditions_on_edges(const Column& from, const Column& to, Widening bounds) {
    const auto tops = from.in_scope(*from.above);
    const auto always = [&](auto holds) {
        return in_every_list(from, [&](std::size_t first, std::size_t length) {
            std::vector<Wide> edges;
            for (std::size_t i = first; i < first + length; ++i)
                edges.insert(edges.end(), {from.numbers[i], to.numbers[i]});
            return holds(edges, tops[first]);
        });
    };
    const auto call = [&](const char* name) { return fmt::format("{}({}, {})", name, from.name, to.name); };
    const std::size_t edge_count = from.numbers.size();
    const bool connected = always(joins_all);
    if (connected && edge_count >= 2 &&
        always([](const auto& edges, auto vertices) { return std::ssize(edges) / 2 + 1 == vertices; }))
        return {call("tree")};

    std::vector<std::string> conditions;
    if (bounds == Widening::loose || edge_count < 3) return conditions;
    if (always([](const auto& edges, auto) { return !first_not_simple(edges); })) conditions.push_back(call("simple"));
    const bool ranges = to.below != nullptr && !to.never_at_below;
    if (connected && !ranges && from.lists.size() >= 3) conditions.push_back(call("connected"));
    if (to.below == nullptr && edge_count >= 10 && always([](const auto& edges, auto) { return is_acyclic(edges); }))
        conditions.push_back(call("acyclic"));
    return conditions;
}

} // namespace puri::spec::infer
