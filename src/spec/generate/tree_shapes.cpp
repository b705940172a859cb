#include "spec/generate/tree_shapes.hpp"

#include <array>
#include <bit>

namespace puri::spec {
namespace {

enum class TreeShape { path, zigzag, winding, comb, lopsided, complete, balanced, full, any };

/// How many of the `nodes` of a subtree at `depth` lie to the left of its root.
std::size_t left_size(Random& random, TreeShape shape, std::size_t nodes, std::int64_t depth) {
    const std::size_t below = nodes - 1;
    const std::size_t last_level = std::bit_floor(nodes);
    switch (shape) {
    case TreeShape::path: return below;
    case TreeShape::zigzag: return depth % 2 == 0 ? below : 0;
    case TreeShape::winding: return random.one_in(2) ? below : 0;
    case TreeShape::comb: return below > 1 ? below - 1 : below;
    case TreeShape::lopsided: return below - random.below(below / 4 + 1);
    case TreeShape::complete: return std::min(last_level - 1, nodes - last_level / 2 - (nodes == 1 ? 1 : 0));
    case TreeShape::balanced: return (below + random.below(2)) / 2;
    case TreeShape::full: return below > 1 ? 2 * random.below(below / 2) + 1 : below;
    default: return random.below(nodes);
    }
}

} // namespace

std::vector<std::int64_t> tree_depths(Random& random, std::uint64_t salt, std::size_t nodes, bool symmetric) {
    using enum TreeShape;
    Random habits(salt);
    const TreeShape shape = habits.pick(std::array{path, path, zigzag, winding, comb, lopsided, lopsided, complete,
                                                   complete, balanced, full, any, any, any});
    struct Subtree {
        std::size_t begin;
        std::size_t size;
        std::int64_t depth;
    };
    symmetric &= nodes % 2 == 1;
    std::vector<std::int64_t> depths(nodes);
    std::vector<Subtree> waiting{symmetric ? Subtree{0, nodes / 2, 1} : Subtree{0, nodes, 0}};
    while (!waiting.empty()) {
        const auto [begin, size, depth] = waiting.back();
        waiting.pop_back();
        if (size == 0) continue;
        const std::size_t left = left_size(random, shape, size, depth);
        depths[begin + left] = depth;
        waiting.push_back({begin, left, depth + 1});
        waiting.push_back({begin + left + 1, size - left - 1, depth + 1});
    }
    if (symmetric) std::copy_n(depths.begin(), nodes / 2, depths.rbegin());
    if (habits.one_in(2) && shape != complete) std::ranges::reverse(depths);
    return depths;
}

} // namespace puri::spec
