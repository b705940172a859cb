#include "run/program.hpp"

#include <algorithm>

namespace puri::run {

Limits Program::allowed(Limits limits) const {
    const Allowance& allowance = language.allowance;
    limits.cpu_seconds = limits.cpu_seconds * allowance.time_factor + allowance.extra_seconds;
    limits.memory_bytes = static_cast<std::uint64_t>(std::max(
        static_cast<double>(limits.memory_bytes) * allowance.memory_factor, allowance.least_megabytes * megabyte));
    return limits;
}

} // namespace puri::run
