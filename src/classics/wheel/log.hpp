#pragma once

#include "judge/built_in.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace puri::wheel {

/// A whole input.
struct Log {
    std::uint32_t slots = 0;
    std::vector<std::uint64_t> steps; ///< For each spin.
    std::string letters;              ///< For each spin.
    std::optional<Message> past_judge;
};

Log read_log(std::string_view input, const std::string& origin = "input");

std::optional<Message> solve(Scanner& input, const judge::Printer& print);
judge::Explanation explain(std::string_view input, const std::string& origin);
std::vector<judge::Mistake> mistakes();

} // namespace puri::wheel
