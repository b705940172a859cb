#pragma once

#include "spec/spec.hpp"

#include <functional>

namespace puri::spec {

/// What the shrinker asks of its caller. Either function may throw to end it.
struct Oracle {
    /// Gets inputs that are valid, in the exact layout, new, and smaller than the last one it said yes to.
    std::function<bool(const std::string&)> still_fails;
    /// Asked before each candidate is made. `exploring` is true among random candidates, which seldom pay.
    std::function<bool(bool exploring)> has_time = [](bool) { return true; };
};

/// The smallest failing input found, starting from the valid `input`, which comes back if there is none smaller.
/// Smaller means fewer words; then fewer letters; then values nearer to zero, the earlier names first.
std::string shrink(const Spec& spec, const std::string& input, const Oracle& oracle);

} // namespace puri::spec
