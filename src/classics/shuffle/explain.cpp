#include "classics/shuffle/cases.hpp"

#include <bitset>

namespace puri::shuffle {
namespace {

constexpr std::uint64_t first_cases_shown = 2; // The last is shown too.

std::vector<judge::Card> cards_of(const Permutation& deck) {
    constexpr std::array ranks{"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
    constexpr std::array suits{"♣", "♦", "♥", "♠"};
    std::vector<judge::Card> cards(deck_size);
    for (std::size_t j = 0; j < deck_size; ++j) cards[j] = {ranks[deck[j] % 13], suits[deck[j] / 13]};
    return cards;
}

/// The positions that `shuffle` fills from elsewhere.
std::vector<std::size_t> moved_by(const Permutation& shuffle) {
    std::vector<std::size_t> moved;
    for (std::size_t j = 0; j < deck_size; ++j)
        if (shuffle[j] != j) moved.push_back(j);
    return moved;
}

/// Such as "(1 ← 3 ← 2) (51 ← 52)": each position takes the card of the next, and the last takes the first's.
std::string cycles_of(const Permutation& shuffle) {
    std::string text;
    std::bitset<deck_size> seen;
    for (const std::size_t first : moved_by(shuffle)) {
        if (seen[first]) continue;
        text += fmt::format(" ({}", first + 1);
        for (std::size_t j = shuffle[first]; j != first; j = shuffle[j]) {
            text += fmt::format(" ← {}", j + 1);
            seen[j] = true;
        }
        text += ')';
    }
    return text;
}

judge::Step application(const Permutation& deck, const Permutation& shuffle, const Message& which) {
    judge::Decks figure{cards_of(deck), cards_of(deck.then(shuffle))};
    const std::vector<std::size_t> moved = moved_by(shuffle);
    if (moved.empty()) return {say("{} It moves no card.", "{} 움직이는 카드가 없습니다.", which), {}, figure};
    const std::size_t to = moved.front();
    const std::size_t from = shuffle[to];
    figure.followed = {from, to};
    return {
        say("{0} It moves {1} cards. For one, p[{2}] = {3}, so the {4} goes from position {3} to position {2}.",
            "{0} 카드 {1}장이 움직입니다. 예를 들어 p[{2}] = {3}이므로 {3}번 자리의 {4} 카드가 {2}번 자리로 옵니다.",
            which, moved.size(), to + 1, from + 1, card_name(deck[from])),
        say("new[{0}] = old[p[{0}]] = old[{1}]\ncycles:{2}", "new[{0}] = old[p[{0}]] = old[{1}]\n사이클:{2}", to + 1,
            from + 1, cycles_of(shuffle)),
        figure};
}

/// Adds the steps of one case, with `shown` applications at each end of a long log, and returns its last deck.
Permutation walk_through(std::vector<judge::Step>& steps, std::span<const Permutation> shuffles,
                         std::span<const std::uint32_t> log, std::size_t shown) {
    Permutation deck;
    for (std::size_t done = 0; done < log.size(); ++done) {
        if (done == shown && log.size() > 2 * shown + 1) {
            deck = deck.then(compose(shuffles, log.subspan(shown, log.size() - 2 * shown)));
            done = log.size() - shown;
            steps.push_back({say("Rounds {} to {} work in the same way.",
                                 "{}번째부터 {}번째까지도 같은 방법으로 섞습니다.", shown + 1, done)});
        }
        const Permutation& shuffle = shuffles[log[done]];
        steps.push_back(
            application(deck, shuffle,
                        say("Round {0} of {1} applies shuffle {2}.", "총 {1}번 중 {0}번째로 {2}번 섞기를 적용합니다.",
                            done + 1, log.size(), log[done] + 1)));
        deck = deck.then(shuffle);
    }
    return deck;
}

Message outcome(const Permutation& deck, std::size_t applied) {
    if (applied == 0)
        return say("No shuffle is applied, so the deck stays new.", "적용하는 섞기가 없으므로 새 덱 그대로입니다.");
    const Message rule = say("Each shuffle in the log, {} in all, makes a new deck by new[j] = old[p[j]].",
                             "기록에 있는 섞기 {}개를 차례로 new[j] = old[p[j]] 규칙대로 적용합니다.", applied);
    const std::vector<std::size_t> moved = moved_by(deck);
    if (moved.empty()) return say("{} Every card ends where it began.", "{} 모든 카드가 처음 자리로 돌아옵니다.", rule);
    return say("{0} Position {1} ends with the {2}, which began in position {3}.",
               "{0} 그 결과 {1}번 자리에는 처음에 {3}번 자리에 있던 {2} 카드가 옵니다.", rule, moved.front() + 1,
               card_name(deck[moved.front()]), deck[moved.front()] + 1);
}

} // namespace

judge::Explanation explain(std::string_view input, const std::string& origin) {
    Scanner scanner(origin, input);
    Cases cases(scanner);
    judge::Explanation story{
        .conclusion = say("There is no case, and so no output.", "테스트 케이스가 없으므로 출력도 없습니다.")};
    for (std::uint64_t number = 1; cases.next(); ++number) {
        const std::vector<std::uint32_t> log = cases.whole_log();
        if (number > 1) story.answer += '\n';
        if (number > first_cases_shown && number < cases.count()) {
            story.answer += deck_text(compose(cases.shuffles(), log));
            continue;
        }
        if (number > first_cases_shown + 1)
            story.steps.push_back({say("The cases before case {} work in the same way.",
                                       "{}번 케이스 앞까지도 같은 방법으로 구합니다.", number)});
        story.steps.push_back({say("Case {} starts with a new deck, in positions 1 to 52.",
                                   "{}번 케이스는 새 덱으로 시작합니다. 자리는 1번부터 52번까지입니다.", number),
                               {},
                               judge::Decks{.after = cards_of({})}});
        const Permutation deck = walk_through(story.steps, cases.shuffles(), log, cases.count() == 1 ? 4 : 1);
        story.answer += deck_text(deck);
        story.conclusion =
            number == 1
                ? Message{}
                : say("Each case starts with a new deck, and an empty line parts their outputs. Take case {}. ",
                      "케이스마다 새 덱으로 시작하고 출력 사이에는 빈 줄을 넣습니다. {}번 케이스를 봅시다. ", number);
        story.conclusion += outcome(deck, log.size());
    }
    story.past_judge = cases.past_judge();
    return story;
}

} // namespace puri::shuffle
