#include "hunt/reach.hpp"

#include "judge/trusted.hpp"

#include <algorithm>

namespace puri::hunt {
namespace {

constexpr std::size_t short_input = 200;

} // namespace

Reach::Bulk Reach::bulk_of(std::string_view input) {
    return {static_cast<std::size_t>(std::ranges::count_if(input, [](char c) { return c == ' ' || c == '\n'; })),
            input.size()};
}

bool Reach::covers(std::string_view input) const {
    const std::scoped_lock lock(mutex_);
    if (too_much_.empty()) return true;
    const Bulk bulk = bulk_of(input);
    const auto timeouts = std::ranges::count_if(
        too_much_, [&](Bulk bound) { return bulk.words >= bound.words && bulk.bytes >= bound.bytes; });
    // Among short inputs it may be one odd value, and not the size, that the reference cannot take.
    return timeouts < (bulk.bytes > short_input ? 1 : 4);
}

void Reach::timed_out(std::string_view input, double seconds) {
    // A long input that is a little shorter would only time out again.
    const auto with_margin = [](std::size_t size) { return size > short_input ? size / 2 : size; };
    const Bulk bulk = bulk_of(input);
    const std::scoped_lock lock(mutex_);
    too_much_.push_back({with_margin(bulk.words), with_margin(bulk.bytes)});
    longest_wait_ = std::max(longest_wait_, seconds);
}

run::Limits Reach::limits(run::Limits allowed) const {
    const std::scoped_lock lock(mutex_);
    allowed.cpu_seconds = too_much_.empty() ? allowed.cpu_seconds + 1 : std::clamp(allowed.cpu_seconds / 8, 0.25, 1.0);
    allowed.memory_bytes = std::max(allowed.memory_bytes, judge::trusted_limits.memory_bytes);
    return allowed;
}

double Reach::longest_wait() const {
    const std::scoped_lock lock(mutex_);
    return longest_wait_;
}

} // namespace puri::hunt
