#include "classics/wheel/log.hpp"

#include <algorithm>

namespace puri::wheel {
namespace {

enum class Slip {
    no_twin_check,
    keeps_later_letter,
    keeps_earlier_letter,
    rejects_revisit,
    wrong_direction,
    adds_n_once,
    unknown_as_twin,
    starts_at_zero,
};

bool has_twins(std::string letters, Slip slip) {
    if (slip != Slip::unknown_as_twin) std::erase(letters, '?');
    std::ranges::sort(letters);
    return slip != Slip::no_twin_check && std::ranges::adjacent_find(letters) != letters.end();
}

/// The usual solution, from the first spin to the last, with one mistake in it.
template <Slip slip>
std::optional<std::string> slipped(std::string_view input) {
    const Log log = read_log(input);
    const std::int64_t slots = log.slots;
    std::string letters(slots, '?');
    std::int64_t arrow = 0;
    for (std::size_t spin = 0; spin < log.steps.size(); ++spin) {
        const auto steps = static_cast<std::int64_t>(log.steps[spin]);
        arrow += slip == Slip::wrong_direction ? steps : -steps;
        if (slip == Slip::adds_n_once && arrow + slots < 0) return std::nullopt;
        arrow = (arrow % slots + slots) % slots;

        const bool taken = letters[arrow] != '?';
        const bool checks = slip != Slip::keeps_later_letter && slip != Slip::keeps_earlier_letter;
        if (taken && checks && (letters[arrow] != log.letters[spin] || slip == Slip::rejects_revisit)) return "!\n";
        if (!taken || slip != Slip::keeps_earlier_letter) letters[arrow] = log.letters[spin];
    }
    if (slip != Slip::starts_at_zero) std::ranges::rotate(letters, letters.begin() + arrow);
    return has_twins(letters, slip) ? "!\n" : letters + "\n";
}

} // namespace

std::vector<judge::Mistake> mistakes() {
    using enum judge::Verdict;
    return {
        {{"never checks for one letter in two slots", "같은 글자가 두 칸에 들어가는 경우를 확인하지 않는"},
         slipped<Slip::no_twin_check>},
        {{"never checks for two letters in one slot, and keeps the later one",
          "한 칸에 서로 다른 글자가 들어가는 경우를 확인하지 않고 나중 글자를 남기는"},
         slipped<Slip::keeps_later_letter>},
        {{"never checks for two letters in one slot, and keeps the earlier one",
          "한 칸에 서로 다른 글자가 들어가는 경우를 확인하지 않고 먼저 나온 글자를 남기는"},
         slipped<Slip::keeps_earlier_letter>},
        {{"rejects a second stop at a slot, even with the same letter",
          "같은 칸에 같은 글자로 다시 멈춰도 !를 출력하는"},
         slipped<Slip::rejects_revisit>},
        {{"turns the wheel, or reads it, the wrong way round", "바퀴를 반대 방향으로 돌리거나 읽는"},
         slipped<Slip::wrong_direction>},
        {{"mends a negative index by adding N only once, though S can be more than N",
          "S가 N보다 클 수 있는데도 음수 인덱스에 N을 한 번만 더하는"},
         slipped<Slip::adds_n_once>,
         {runtime_error, wrong_answer}},
        {{"counts two ? as a repeated letter", "? 두 개도 중복된 글자로 세는"}, slipped<Slip::unknown_as_twin>},
        {{"prints from slot 0, not from the slot under the arrow", "화살표가 가리키는 칸이 아니라 0번 칸부터 출력하는"},
         slipped<Slip::starts_at_zero>},
    };
}

} // namespace puri::wheel
