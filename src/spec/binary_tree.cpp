#include "spec/binary_tree.hpp"

#include "spec/number.hpp"

#include <array>

namespace puri::spec {
namespace {

constexpr std::size_t no_node = std::numeric_limits<std::size_t>::max();

/// The left and the right child of each node.
using Children = std::vector<std::array<std::size_t, 2>>;

} // namespace

LevelOrder level_order(std::span<const std::int64_t> values, std::span<const std::int64_t> depths) {
    if (values.empty()) return {};
    Children children(values.size(), {no_node, no_node});
    std::vector<std::size_t> right_edge;
    for (std::size_t node = 0; node < values.size(); ++node) {
        for (; !right_edge.empty() && depths[right_edge.back()] > depths[node]; right_edge.pop_back())
            children[node][0] = right_edge.back();
        if (!right_edge.empty()) children[right_edge.back()][1] = node;
        right_edge.push_back(node);
    }
    std::vector<std::size_t> queue{right_edge.front()};
    LevelOrder order;
    for (std::size_t at = 0; at < queue.size(); ++at) {
        const std::size_t node = queue[at];
        order.push_back(node == no_node ? std::nullopt : std::optional(values[node]));
        if (node != no_node) queue.insert(queue.end(), children[node].begin(), children[node].end());
    }
    while (!order.back()) order.pop_back();
    return order;
}

std::optional<BinaryTree> from_level_order(const LevelOrder& order) {
    BinaryTree by_level;
    Children children;
    for (std::size_t at = 0; at < order.size(); ++at) {
        if (!order[at]) continue;
        const std::size_t parent = (at - 1) / 2;
        if (at > 0 && parent >= children.size()) return std::nullopt;
        if (at > 0) children[parent][(at - 1) % 2] = children.size();
        by_level.values.push_back(*order[at]);
        by_level.depths.push_back(at > 0 ? by_level.depths[parent] + 1 : 0);
        children.push_back({no_node, no_node});
    }
    BinaryTree tree;
    std::vector<std::size_t> waiting;
    for (std::size_t node = children.empty() ? no_node : 0; node != no_node || !waiting.empty();) {
        for (; node != no_node; node = children[node][0]) waiting.push_back(node);
        tree.values.push_back(by_level.values[waiting.back()]);
        tree.depths.push_back(by_level.depths[waiting.back()]);
        node = children[waiting.back()][1];
        waiting.pop_back();
    }
    return tree;
}

std::string level_order_text(const LevelOrder& order) {
    std::string text = "[";
    for (const auto& value : order)
        text.append(text.size() > 1 ? "," : "").append(value ? std::to_string(*value) : "null");
    return text + ']';
}

std::optional<LevelOrder> parse_level_order(std::string_view text) {
    if (!text.starts_with('[') || !text.ends_with(']') || text.ends_with(",]")) return std::nullopt;
    LevelOrder order;
    for (std::size_t begin = 1; begin + 1 < text.size();) {
        const std::size_t end = std::min(text.find(',', begin), text.size() - 1);
        const std::string_view word = text.substr(begin, end - begin);
        if (!order.emplace_back(parse_integer(word)) && word != "null") return std::nullopt;
        begin = end + 1;
    }
    return order;
}

} // namespace puri::spec
