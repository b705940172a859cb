#include "classics/classics.hpp"
#include "classics/relay.hpp"
#include "classics/shuffle/cases.hpp"
#include "classics/shuffle/composer.hpp"

#include <deque>
#include <numeric>
#include <utility>

namespace puri::classics {
namespace {

using shuffle::deck_size;

shuffle::Permutation deck_after_log(shuffle::Cases& cases) {
    shuffle::Composer composer(cases.shuffles());
    Relay<std::uint32_t> relay([&](std::span<std::uint32_t> part) { composer.add(part); });
    while (cases.read_log(relay.part(), Relay<std::uint32_t>::part_size)) relay.pass_on();
    relay.finish();
    return composer.whole();
}

std::optional<Message> solve(Scanner& input, const judge::Printer& print) {
    shuffle::Cases cases(input);
    std::deque<shuffle::Permutation> decks;
    while (cases.next()) decks.push_back(deck_after_log(cases));
    std::string text;
    for (std::size_t i = 0; i < decks.size(); ++i) {
        text += (i > 0 ? "\n" : "") + shuffle::deck_text(decks[i]);
        if (text.size() > 1 << 16 || i + 1 == decks.size()) print(std::exchange(text, {}));
    }
    return cases.past_judge();
}

/// A shuffle that is almost never its own inverse: three cards in a cycle, a cut, a riffle, or any at all.
std::string aimed_shuffle(spec::Random& random) {
    std::array<std::size_t, deck_size> numbers{};
    std::iota(numbers.begin(), numbers.end(), 1);
    const auto three = std::span(numbers).subspan(random.one_in(2) ? 0 : random.below(deck_size - 2), 3);
    switch (random.below(4)) {
    case 0: std::ranges::rotate(three, three.begin() + 1); break;
    case 1: std::ranges::rotate(numbers, numbers.begin() + random.between(1, 25)); break;
    case 2: std::ranges::sort(numbers, {}, [](std::size_t number) { return std::pair(number % 2, number); }); break;
    default: random.shuffle(numbers);
    }
    std::string line;
    for (const std::size_t number : numbers) line += std::to_string(number) + " ";
    line.back() = '\n';
    return line;
}

std::string aim(spec::Random& random, spec::Size size) {
    const std::int64_t cases = count_for(random, size, 1, 20);
    std::string input = fmt::format("{}\n", cases);
    for (std::int64_t number = 0; number < cases; ++number) {
        const std::int64_t shuffles = count_for(random, size, 1, 100);
        input += fmt::format("\n{}\n", shuffles);
        for (std::int64_t i = 0; i < shuffles; ++i) input += aimed_shuffle(random);
        for (std::int64_t left = count_for(random, size, 1, 1000); left > 0; --left)
            input += fmt::format("{}\n", random.between(1, shuffles));
    }
    return input;
}

} // namespace

judge::BuiltIn shuffle() {
    return {.name = "shuffle",
            .alias = "10205",
            .title = {"Stack 'em Up", "쌓아 올리기"},
            .source = {"UVa 10205", "UVa 10205번"},
            .limits = {.cpu_seconds = 3, .memory_bytes = 128 * run::megabyte},
            .samples = 1,
            .solve = solve,
            .explain_text = shuffle::explain,
            .aim = aim,
            .mistakes = shuffle::mistakes()};
}

} // namespace puri::classics
