#pragma once

#include "spec/spec.hpp"

namespace puri::spec {

/// A shape of input that is known to break one kind of program, and that chance never makes.
enum class Attack {
    none,
    cpp_buckets,    ///< Keys in one bucket of GCC's unordered_map.
    python_buckets, ///< Keys along one chain of probes of Python's dict.
    wrapping_hash,  ///< Different texts with the same polynomial hash modulo 2^64.
    period,         ///< Texts that nearly match at every shift.
    middle_pivot,   ///< The middle element of every part is its greatest.
    median_pivot,   ///< The median of the first, middle and last is the second greatest.
    late_shortcuts, ///< SPFA corrects each distance again and again.
    stale_entries,  ///< A vertex of high degree enters Dijkstra's heap again and again.
    chain,          ///< One long path, for union-find and recursion.
};

/// Whether the spec has the kind of list that the attack needs.
bool fits(const Spec& spec, Attack attack);

} // namespace puri::spec
