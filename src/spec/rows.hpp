#pragma once

#include "spec/walk.hpp"

#include <numeric>

namespace puri::spec {

// The conditions on whole lists, in linear time. Rows lie end to end in one vector; an edge is a row of two.

/// The first row that repeats an earlier one.
std::optional<std::size_t> first_repeat(std::span<const Wide> rows, std::size_t width);

/// The first loop, or edge that was seen before in either direction.
std::optional<std::size_t> first_not_simple(std::vector<Wide> edges);

bool is_connected(std::span<const Wide> edges, Bounds vertices);
bool is_acyclic(std::span<const Wide> edges);

/// Disjoint sets over 0..size-1, each led by its least member.
class Components {
public:
    explicit Components(std::size_t size) : leader_(size) { std::iota(leader_.begin(), leader_.end(), 0); }

    std::size_t find(std::size_t member) {
        while (leader_[member] != member) member = leader_[member] = leader_[leader_[member]];
        return member;
    }

    /// False if they were already together.
    bool join(std::size_t a, std::size_t b) {
        a = find(a);
        b = find(b);
        leader_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<std::size_t> leader_;
};

} // namespace puri::spec
