#include "spec/rows.hpp"

#include "spec/random.hpp"

#include <bit>

namespace puri::spec {
namespace {

/// For each row, the index of the first one equal to it.
std::vector<std::uint32_t> first_equals(std::span<const Wide> rows, std::size_t width) {
    constexpr auto vacant = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> firsts(rows.size() / width);
    std::vector<std::uint32_t> table(std::bit_ceil(2 * firsts.size() + 1), vacant);
    const auto row = [&](std::size_t index) { return rows.subspan(index * width, width); };
    for (std::uint32_t index = 0; index < firsts.size(); ++index) {
        std::uint64_t hash = 0;
        for (const Wide value : row(index))
            hash = Random(hash, static_cast<std::uint64_t>(value ^ value >> 64 << 1)).bits();
        const auto slot = [&]() -> std::uint32_t& { return table[hash & (table.size() - 1)]; };
        while (slot() != vacant && !std::ranges::equal(row(slot()), row(index))) ++hash;
        firsts[index] = slot() = std::min(slot(), index);
    }
    return firsts;
}

/// A bit for each value stays in the cache where a hash table would not.
std::optional<std::size_t> first_repeat_within(std::span<const Wide> values, Wide least, Wide most) {
    std::vector<bool> seen(static_cast<std::size_t>(most - least) + 1);
    for (std::size_t index = 0; index < values.size(); ++index) {
        auto bit = seen[static_cast<std::size_t>(values[index] - least)];
        if (bit) return index;
        bit = true;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::size_t> first_repeat(std::span<const Wide> rows, std::size_t width) {
    if (width == 1 && !rows.empty())
        if (const auto [least, most] = std::ranges::minmax(rows); most / 8 - least / 8 < rows.size())
            return first_repeat_within(rows, least, most);
    const auto firsts = first_equals(rows, width);
    for (std::size_t index = 0; index < firsts.size(); ++index)
        if (firsts[index] != index) return index;
    return std::nullopt;
}

std::optional<std::size_t> first_not_simple(std::vector<Wide> edges) {
    std::size_t end = 0;
    for (; end < edges.size() && edges[end] != edges[end + 1]; end += 2)
        if (edges[end] > edges[end + 1]) std::swap(edges[end], edges[end + 1]);
    if (const auto repeat = first_repeat(std::span(edges).first(end), 2)) return repeat;
    return end < edges.size() ? std::optional(end / 2) : std::nullopt;
}

bool is_connected(std::span<const Wide> edges, Bounds vertices) {
    if (vertices.empty() || vertices.width() > edges.size() / 2 + 1) return false;
    if (std::ranges::any_of(edges, [&](Wide end) { return end < vertices.low || end > vertices.high; })) return false;
    auto parts = static_cast<std::size_t>(vertices.width());
    Components components(parts);
    const auto vertex = [&](std::size_t end) { return static_cast<std::size_t>(edges[end] - vertices.low); };
    for (std::size_t end = 0; end < edges.size(); end += 2)
        if (components.join(vertex(end), vertex(end + 1))) --parts;
    return parts == 1;
}

bool is_acyclic(std::span<const Wide> edges) {
    // A vertex goes by the index of its first appearance. Its edges form a chain: last_edge, then earlier_edge.
    constexpr auto none = std::numeric_limits<std::uint32_t>::max();
    const auto vertex = first_equals(edges, 1);
    std::vector<std::uint32_t> last_edge(vertex.size(), none);
    std::vector<std::uint32_t> earlier_edge(vertex.size());
    std::vector<std::uint32_t> waiting(vertex.size());
    for (std::uint32_t edge = 0; edge < vertex.size(); edge += 2) {
        earlier_edge[edge] = std::exchange(last_edge[vertex[edge]], edge);
        ++waiting[vertex[edge + 1]];
    }
    std::vector<std::uint32_t> ready;
    for (std::uint32_t v = 0; v < vertex.size(); ++v)
        if (waiting[v] == 0) ready.push_back(v);
    for (std::size_t next = 0; next < ready.size(); ++next)
        for (auto edge = last_edge[ready[next]]; edge != none; edge = earlier_edge[edge])
            if (--waiting[vertex[edge + 1]] == 0) ready.push_back(vertex[edge + 1]);
    return ready.size() == vertex.size();
}

} // namespace puri::spec
