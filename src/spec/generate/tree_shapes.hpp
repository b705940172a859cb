#pragma once

#include "spec/generate/profile.hpp"

namespace puri::spec {

/// The depths of a binary tree's nodes from left to right, in a shape that `salt` picks. O(nodes).
std::vector<std::int64_t> tree_depths(Random& random, std::uint64_t salt, std::size_t nodes, bool symmetric);

} // namespace puri::spec
