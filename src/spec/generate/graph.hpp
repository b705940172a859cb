#pragma once

#include "spec/generate/profile.hpp"

namespace puri::spec {

using Edge = std::pair<std::int64_t, std::int64_t>;

/// `count` edges over `vertices` that meet `rule`, in a shape that the style picks; fewer if there is no room.
/// O(count).
std::vector<Edge> build_graph(Random& random, const Style& style, const GraphRule& rule, Bounds vertices,
                              std::size_t count);

} // namespace puri::spec
