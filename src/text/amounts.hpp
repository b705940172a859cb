#pragma once

#include "text/message.hpp"

#include <cstdint>

namespace puri {

/// "12 B", "3.4 KB", "256 MB".
inline std::string size_text(std::uint64_t bytes) {
    if (bytes < 1 << 10) return fmt::format("{} B", bytes);
    const bool megabytes = bytes >= 1000 << 10;
    const double amount = static_cast<double>(bytes) / (megabytes ? 1 << 20 : 1 << 10);
    return fmt::format("{:.{}f} {}", amount, amount < 10 ? 1 : 0, megabytes ? "MB" : "KB");
}

/// "1 line", "3 lines"; "3줄".
inline Message count_text(std::size_t count, std::string_view noun, std::string_view korean_counter) {
    return {fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"), fmt::format("{}{}", count, korean_counter)};
}

} // namespace puri
