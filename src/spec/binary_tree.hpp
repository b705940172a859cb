#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puri::spec {

/// The nodes from left to right. Any numbers will do as depths: the least one, and the first among equals, is the
/// root of its stretch. So a tree stays one, and stays in order, whichever nodes are taken out.
struct BinaryTree {
    std::vector<std::int64_t> values;
    std::vector<std::int64_t> depths;
};

/// Level by level, with nothing for each child that a node lacks, as LeetCode writes a tree.
using LevelOrder = std::vector<std::optional<std::int64_t>>;

/// It ends with a node. O(nodes).
LevelOrder level_order(std::span<const std::int64_t> values, std::span<const std::int64_t> depths);

/// Nothing if a node has no parent. O(length).
std::optional<BinaryTree> from_level_order(const LevelOrder& order);

/// As in `[4,2,7,null,3]`.
std::string level_order_text(const LevelOrder& order);
std::optional<LevelOrder> parse_level_order(std::string_view text);

} // namespace puri::spec
