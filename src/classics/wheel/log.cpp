#include "classics/wheel/log.hpp"

#include "classics/relay.hpp"
#include "puri/wheel.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstring>
#include <span>

namespace puri::wheel {
namespace {

constexpr std::uint64_t most_of_a_number = 1'000'000'000'000'000'000;

/// The capital of an ASCII letter; no other byte gives one.
char capital(char letter) {
    return static_cast<char>(letter & ~0x20);
}

std::uint32_t read_slots(Scanner& input) {
    return static_cast<std::uint32_t>(input.number(say("N (the number of slots)", "N(칸의 수)"), 1, most_slots));
}

char read_letter(Scanner& input) {
    const std::string_view field = input.field();
    if (field.size() != 1 || !is_letter(field[0])) throw input.expected(say("a letter from A to Z", "알파벳 한 글자"));
    return capital(field[0]);
}

std::optional<Message> first_excess(std::uint32_t slots, std::uint64_t spins, bool odd_steps) {
    if (slots < 2 || slots > 25) return verbatim("2 ≤ N ≤ 25");
    if (spins < 1 || spins > 100) return verbatim("1 ≤ K ≤ 100");
    if (odd_steps) return verbatim("1 ≤ S ≤ 100");
    return std::nullopt;
}

/// Reads all that follows N, spins `wheel` by it, and returns the first of the judge's limits that is exceeded.
template <class AnyWheel>
std::optional<Message> read_spins(Scanner& input, std::uint32_t slots, AnyWheel& wheel) {
    const std::uint64_t spins = input.number(say("K (the number of spins)", "K(회전 횟수)"), 0, most_of_a_number);
    const Message steps_name = say("S (the steps of a spin)", "S(글자가 바뀐 횟수)");
    std::uint64_t left = spins;
    bool odd_steps = false;
    std::array<ShortLine, 2048> lines;
    std::array<ShortSpin, lines.size()> batch;
    while (left > 0) {
        const LineShape shape{.most = odd_steps ? 999U : 100U, .has_letter = true};
        const std::size_t count =
            input.skim(shape, std::span(lines).first(std::min<std::uint64_t>(left, lines.size())));
        static_assert(sizeof(ShortSpin) == sizeof(ShortLine) && offsetof(ShortSpin, letter) == 2);
        std::memcpy(batch.data(), lines.data(), count * sizeof(ShortLine));
        left -= count;
        wheel.spin_short(std::span(batch).first(count));
        if (count > 0) continue;
        if (!input.more()) {
            input.field();
            throw input.error(say("K is {0}, but the spins end after {1}", "K = {0}인데 회전 기록은 {1}개뿐입니다",
                                  spins, spins - left));
        }
        const std::uint64_t steps = input.number(steps_name, 0, most_of_a_number);
        wheel.spin(steps, read_letter(input));
        odd_steps |= steps < 1 || steps > 100;
        --left;
    }
    if (!input.field().empty())
        throw input.error(say("K is {0}, but the input goes on after spin {0}",
                              "K = {0}인데 {0}번째 회전 뒤에도 입력이 남아 있습니다", spins));
    return first_excess(slots, spins, odd_steps);
}

/// Has a wheel's interface, but only records the spins.
struct Recorder {
    Log& log;

    void spin(std::uint64_t steps, char letter) const {
        log.steps.push_back(steps);
        log.letters += letter;
    }

    void spin_short(std::span<const ShortSpin> spins) const {
        for (const auto& [steps, letter] : spins) spin(steps, letter);
    }
};

/// Has a wheel's interface, and passes the spins to a real wheel on another thread.
class Spinner {
public:
    explicit Spinner(std::uint32_t slots) : slots_(slots), wheel_(slots) {}

    void spin(std::uint64_t steps, char letter) {
        spin_short(std::array{ShortSpin{static_cast<std::uint16_t>(steps % slots_), letter}});
    }

    void spin_short(std::span<const ShortSpin> spins) {
        relay_.part().insert(relay_.part().end(), spins.begin(), spins.end());
        relay_.pass_on();
    }

    std::variant<std::string, Contradiction> result() {
        relay_.finish();
        return wheel_.result();
    }

private:
    std::uint32_t slots_;
    Wheel wheel_;
    Relay<ShortSpin> relay_{[this](std::span<const ShortSpin> spins) { wheel_.spin_short(spins); }};
};

} // namespace

Log read_log(std::string_view input, const std::string& origin) {
    Scanner scanner(origin, input);
    Log log{.slots = read_slots(scanner)};
    const Recorder recorder{log};
    log.past_judge = read_spins(scanner, log.slots, recorder);
    return log;
}

std::optional<Message> solve(Scanner& input, const judge::Printer& print) {
    const std::uint32_t slots = read_slots(input);
    Spinner wheel(slots);
    auto past_judge = read_spins(input, slots, wheel);
    const auto result = wheel.result();
    print(std::holds_alternative<Contradiction>(result) ? "!\n" : std::get<std::string>(result) + "\n");
    return past_judge;
}

} // namespace puri::wheel
