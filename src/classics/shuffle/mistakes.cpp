#include "classics/shuffle/cases.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <numeric>

namespace puri::shuffle {
namespace {

enum class Slip { lower_case_clubs, inverse, exactly_n, in_place, no_reset, no_empty_line, line_by_line };

/// Not a Permutation, since one of the mistakes loses cards.
using Deck = std::array<std::size_t, deck_size>;

void apply(Deck& deck, const Permutation& shuffle, Slip slip) {
    const Deck old = deck;
    for (std::size_t j = 0; j < deck_size; ++j) {
        if (slip == Slip::inverse)
            deck[shuffle[j]] = old[j];
        else
            deck[j] = (slip == Slip::in_place ? deck : old)[shuffle[j]];
    }
}

bool breaks_a_shuffle(std::string_view input) {
    return std::ranges::any_of(split_lines(input), [](std::string_view line) {
        const std::size_t numbers = split_words(line).size();
        return numbers > 1 && numbers != deck_size;
    });
}

/// The usual solution, with one mistake in it.
template <Slip slip>
std::optional<std::string> slipped(std::string_view input) {
    if (slip == Slip::line_by_line && breaks_a_shuffle(input)) return std::nullopt;
    Scanner scanner("input", input);
    Cases cases(scanner);
    std::string output;
    Deck deck{};
    for (std::uint64_t number = 1; cases.next(); ++number) {
        if (number == 1 || slip != Slip::no_reset) std::iota(deck.begin(), deck.end(), 0);
        std::vector<std::uint32_t> log = cases.whole_log();
        if (const std::size_t n = cases.shuffles().size(); slip == Slip::exactly_n) {
            const bool loses_its_place = log.size() < n || (log.size() > n && number < cases.count());
            if (loses_its_place) return std::nullopt;
            log.resize(n);
        }
        for (const std::uint32_t entry : log) apply(deck, cases.shuffles()[entry], slip);
        if (number > 1 && slip != Slip::no_empty_line) output += '\n';
        for (const std::size_t card : deck) {
            std::string name = card_name(card);
            if (slip == Slip::lower_case_clubs && name.ends_with("Clubs")) name[name.rfind('C')] = 'c';
            output += name + "\n";
        }
    }
    return output;
}

} // namespace

std::vector<judge::Mistake> mistakes() {
    using enum judge::Verdict;
    return {
        {{"writes clubs in lower case", "Clubs를 소문자로 쓰는"}, slipped<Slip::lower_case_clubs>},
        {{"applies each shuffle backwards, as new[p[j]] = old[j]", "섞기를 new[p[j]] = old[j]처럼 거꾸로 적용하는"},
         slipped<Slip::inverse>},
        {{"reads exactly n lines of k, though there may be any number", "k의 개수가 정해져 있지 않은데 n개만 읽는"},
         slipped<Slip::exactly_n>,
         {runtime_error, wrong_answer}},
        {{"moves cards within one array, over those it has yet to move",
          "배열 하나에서 카드를 옮기다가 아직 옮기지 않은 카드를 덮어쓰는"},
         slipped<Slip::in_place>},
        {{"does not start each case with a new deck", "테스트 케이스마다 덱을 초기화하지 않는"},
         slipped<Slip::no_reset>},
        {{"prints no empty line between cases", "테스트 케이스 사이에 빈 줄을 출력하지 않는"},
         slipped<Slip::no_empty_line>},
        {{"expects each shuffle on one line, though lines may break anywhere",
          "줄이 어디서든 바뀔 수 있는데 섞기 하나를 한 줄로 읽는"},
         slipped<Slip::line_by_line>},
    };
}

} // namespace puri::shuffle
