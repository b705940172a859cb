#pragma once

#include "spec/infer/column.hpp"

namespace puri::spec::infer {

// A condition is given only if it held in every sample, and is unlikely to have done so by chance. With loose bounds
// only trees and permutations are given, since shrinking would break them unless the spec states them.

/// For the lists of one column: "sorted(a)", "count(row, "S") == 1" and so on.
std::vector<std::string> conditions_on(const Column& column, Widening bounds);

/// For two columns that point into the same 1..n, as edges: "tree(u, v)" and so on.
std::vector<std::string> conditions_on_edges(const Column& from, const Column& to, Widening bounds);

} // namespace puri::spec::infer
