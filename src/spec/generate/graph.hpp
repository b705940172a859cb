#pragma once

#include "spec/generate/attacks.hpp"
#include "spec/generate/profile.hpp"

namespace puri::spec {

using Edge = std::pair<std::int64_t, std::int64_t>;

/// `count` edges over `vertices` that meet `rule`, in a shape that the style picks; fewer if there is no room.
/// O(count).
std::vector<Edge> build_graph(Random& random, const Style& style, const GraphRule& rule, Bounds vertices,
                              std::size_t count);

/// The same, starting with `first` as it is. The other edges leave vertex 0, or join vertices that are close together.
std::vector<Edge> complete_graph(Random& random, const GraphRule& rule, Bounds vertices, std::size_t count,
                                 std::span<const WeightedEdge> first);

} // namespace puri::spec
