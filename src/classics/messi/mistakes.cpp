#include "classics/messi/position.hpp"

namespace puri::messi {
namespace {

enum class Slip { raw_space, strict_less, builds_text, short_table };

/// The usual solution, with one mistake in it.
template <Slip slip>
std::optional<std::string> slipped(std::string_view input) {
    Scanner scanner("input", input);
    mpz_class position = read_position(scanner);
    unsigned long depth = depth_for(position);
    // These two mistakes fail at a size that depends on the program, but never below a few million characters.
    if ((slip == Slip::builds_text || slip == Slip::short_table) && depth > 28) return std::nullopt;
    while (depth > 2) {
        const mpz_class left = length_of(depth - 1);
        if (slip == Slip::strict_less && position == left) return std::nullopt;
        if (position == left + 1) return answer_for(' ');
        depth -= position <= left ? 1 : 2;
        if (position > left) position -= left + 1;
    }
    const char character = base_text(depth)[position.get_ui() - 1];
    return slip == Slip::raw_space ? std::string{character, '\n'} : answer_for(character);
}

} // namespace

std::vector<judge::Mistake> mistakes() {
    using enum judge::Verdict;
    return {
        {{"prints the space inside messi(2) as a space", "messi(2) 안에 있는 공백을 그대로 출력하는"},
         slipped<Slip::raw_space>},
        {{"writes < for <= at the last character of the left part", "왼쪽 부분의 마지막 글자에서 <= 대신 <를 쓰는"},
         slipped<Slip::strict_less>,
         {runtime_error, wrong_answer}},
        {{"builds the whole string, which grows to a billion characters",
          "10억 글자까지 길어지는 문자열을 직접 만드는"},
         slipped<Slip::builds_text>,
         {memory_limit, time_limit}},
        {{"has a table of lengths that is too short, or overflows", "길이 표가 너무 짧거나 오버플로가 나는"},
         slipped<Slip::short_table>,
         {runtime_error, wrong_answer}},
    };
}

} // namespace puri::messi
