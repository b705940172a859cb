#pragma once

#include "judge/built_in.hpp"

#include <gmpxx.h>

namespace puri::messi {

constexpr std::int64_t judge_most = (1 << 30) - 1;

/// M, which is the whole input.
mpz_class read_position(Scanner& input);

std::optional<Message> past_judge(const mpz_class& position);

/// The output for one character of the shout.
std::string answer_for(char character);

/// The length of messi(depth). Needs depth >= 1.
mpz_class length_of(unsigned long depth);

/// The first depth whose text reaches `position`.
unsigned long depth_for(const mpz_class& position);

/// The texts that need no descent: messi(1) and messi(2).
inline std::string base_text(unsigned long depth) {
    return depth == 1 ? "Messi" : "Messi Gimossi";
}

judge::Explanation explain(std::string_view input, const std::string& origin);
std::vector<judge::Mistake> mistakes();

} // namespace puri::messi
