#include "classics/classics.hpp"
#include "classics/wheel/log.hpp"

namespace puri::classics {
namespace {

/// Random logs almost always contradict themselves, so this spins a real wheel, and half the time changes one entry.
std::string aim(spec::Random& random, spec::Size size) {
    const std::int64_t slots = count_for(random, size, 2, 25);
    const std::int64_t spins = count_for(random, size, 1, 100);
    std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (!random.one_in(3)) random.shuffle(letters);
    const std::int64_t most_steps = random.pick(std::array<std::int64_t, 4>{2, slots, 3 * slots, 100});
    const std::int64_t changed = random.one_in(2) ? random.between(0, spins - 1) : -1;

    std::string input = fmt::format("{} {}\n", slots, spins);
    for (std::int64_t spin = 0, arrow = 0; spin < spins; ++spin) {
        std::int64_t steps = random.between(1, most_steps);
        arrow = (arrow + steps) % slots;
        char letter = letters[arrow];
        if (spin == changed && random.one_in(3))
            steps = random.between(1, most_steps);
        else if (spin == changed)
            letter = letters[random.between(0, slots)]; // The last of these is not on the wheel.
        input += fmt::format("{} {}\n", steps, letter);
    }
    return input;
}

} // namespace

judge::BuiltIn wheel() {
    return {.name = "wheel",
            .alias = "2840",
            .title = {"Wheel of Fortune", "행운의 바퀴"},
            .source = {"COCI 2010/11 contest 7, Kolo; Baekjoon 2840", "COCI 2010/11 7회 Kolo, 백준 2840번"},
            .limits = {.cpu_seconds = 1, .memory_bytes = 128 * run::megabyte},
            .samples = 3,
            .solve = wheel::solve,
            .explain_text = wheel::explain,
            .aim = aim,
            .mistakes = wheel::mistakes()};
}

} // namespace puri::classics
