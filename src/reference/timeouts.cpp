#include "reference/timeouts.hpp"

#include <algorithm>

namespace puri::reference {
namespace {

constexpr std::size_t short_input = 200;

} // namespace

Timeouts::Length Timeouts::length_of(std::string_view input) {
    return {static_cast<std::size_t>(std::ranges::count_if(input, [](char c) { return c == ' ' || c == '\n'; })),
            input.size()};
}

bool Timeouts::would_repeat_on(std::string_view input) const {
    const std::scoped_lock lock(mutex_);
    if (too_long_.empty()) return false;
    const Length length = length_of(input);
    const auto timeouts = std::ranges::count_if(
        too_long_, [&](Length bound) { return length.words >= bound.words && length.bytes >= bound.bytes; });
    // Among short inputs it may be one odd value, and not the size, that the reference cannot take.
    return timeouts >= (length.bytes > short_input ? 1 : 4);
}

void Timeouts::add(std::string_view input, double seconds) {
    // A long input that is a little shorter would only time out again.
    const auto with_margin = [](std::size_t size) { return size > short_input ? size / 2 : size; };
    const Length length = length_of(input);
    const std::scoped_lock lock(mutex_);
    too_long_.push_back({with_margin(length.words), with_margin(length.bytes)});
    longest_wait_ = std::max(longest_wait_, seconds);
}

run::Limits Timeouts::shortened(run::Limits limits) const {
    const std::scoped_lock lock(mutex_);
    if (!too_long_.empty()) limits.cpu_seconds = std::clamp(limits.cpu_seconds / 10, 0.25, 1.0);
    return limits;
}

double Timeouts::longest_wait() const {
    const std::scoped_lock lock(mutex_);
    return longest_wait_;
}

} // namespace puri::reference
