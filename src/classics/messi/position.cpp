#include "classics/messi/position.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace puri::messi {

mpz_class read_position(Scanner& input) {
    constexpr std::size_t most_digits = 10'000'000;
    const std::string_view digits = input.digits(say("M (a position, from 1)", "M(1부터 세는 위치)"));
    if (digits.size() > most_digits)
        throw input.error(say("M has {} digits, and the limit is {}", "M이 {}자리입니다. 최대 {}자리까지 됩니다",
                              digits.size(), most_digits));
    mpz_class position{std::string(digits)};
    if (position == 0)
        throw input.error(
            say("M must be at least 1: characters count from 1", "M은 1 이상이어야 합니다. 글자는 1번째부터 셉니다"));
    if (!input.field().empty())
        throw input.error(say("the input goes on after M", "M 뒤에도 입력이 남아 있습니다"),
                          say("the input is one number, with no commas or spaces in it",
                              "입력은 수 하나입니다. 중간에 쉼표나 공백을 넣지 마세요"));
    return position;
}

std::optional<Message> past_judge(const mpz_class& position) {
    return position > judge_most ? std::optional(verbatim("1 ≤ M ≤ 2^30-1")) : std::nullopt;
}

std::string answer_for(char character) {
    return character == ' ' ? "Messi Messi Gimossi\n" : std::string{character, '\n'};
}

mpz_class length_of(unsigned long depth) {
    // messi(depth) has F(depth) words "Messi " and F(depth-1) words "Gimossi ", less the last space.
    mpz_class short_words;
    mpz_class long_words;
    mpz_fib2_ui(short_words.get_mpz_t(), long_words.get_mpz_t(), depth);
    return 6 * short_words + 8 * long_words - 1;
}

unsigned long depth_for(const mpz_class& position) {
    // The length is less than 5 φ^depth, so this starts a step or two short.
    const auto bits = static_cast<double>(mpz_sizeinbase(position.get_mpz_t(), 2));
    auto depth = static_cast<unsigned long>(std::max(1.0, (bits - 1 - std::log2(5)) / std::log2(std::numbers::phi)));
    mpz_class length = length_of(depth);
    for (mpz_class next = length_of(depth + 1); length < position; ++depth) {
        length += next + 1;
        length.swap(next);
    }
    return depth;
}

} // namespace puri::messi
