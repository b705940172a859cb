#include "classics/wheel/log.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

namespace puri::wheel {
namespace {

/// In a long log, only this many spins at each end are shown, with those that fill a slot or break a rule.
constexpr std::size_t shown_at_each_end = 6;

/// Undoes the spins from the last to the first, and writes down each step.
class Undoing {
public:
    explicit Undoing(const Log& log) : log_(log), ring_{std::string(log.slots, '?')}, filled_by_(log.slots) {}

    judge::Explanation run() && {
        for (std::size_t spin = log_.letters.size(); spin > 0; --spin)
            if (!place(spin)) return std::move(story_);
        finish();
        return std::move(story_);
    }

private:
    char letter_of(std::size_t spin) const { return log_.letters[spin - 1]; }

    /// Turns back to where `spin`, from 1, stopped, and puts its letter there. False if that breaks a rule.
    bool place(std::size_t spin) {
        const std::size_t spins = log_.letters.size();
        if (spin < spins) {
            ring_.came_from = ring_.arrow;
            ring_.arrow = (ring_.arrow + log_.steps[spin]) % log_.slots;
        }
        const char letter = letter_of(spin);
        char& held = ring_.letters[ring_.arrow];
        if (held == letter) {
            if (spin > shown_at_each_end && spin + shown_at_each_end <= spins)
                ++skipped_;
            else
                show(spin, say("The slot already holds {}, so they agree.",
                               "이 칸의 글자는 이미 {}입니다. 기록과 맞습니다.", letter));
            return true;
        }
        if (held != '?' || contains(ring_.letters, letter)) {
            clash(spin);
            return false;
        }
        held = letter;
        filled_by_[ring_.arrow] = spin;
        show(spin, say("The slot is empty, so write {} there.", "빈 칸이므로 이 글자를 적습니다.", letter));
        return true;
    }

    void show(std::size_t spin, const Message& outcome) {
        if (const std::size_t skipped = std::exchange(skipped_, 0); skipped > 0)
            story_.steps.push_back(
                {skipped == 1
                     ? say("Spin {} agrees with the wheel so far.", "{}번 회전은 지금까지의 바퀴와 맞습니다.", spin + 1)
                     : say("Spins {} down to {} all agree with the wheel so far.",
                           "{}번부터 {}번까지의 회전은 모두 지금까지의 바퀴와 맞습니다.", spin + skipped, spin + 1)});
        if (!ring_.came_from) {
            story_.steps.push_back(
                {say("Start at the end. The last spin, number {}, stopped on {}: call its slot 0.",
                     "끝에서부터 시작합니다. 마지막 {}번 회전에서 멈춘 글자는 {}입니다. 그 자리를 0번 칸으로 정합니다.",
                     spin, letter_of(spin)),
                 {},
                 ring_});
            return;
        }
        const std::uint64_t steps = log_.steps[spin];
        story_.steps.push_back(
            {say("Undo spin {0} (S = {1}): the arrow comes to slot {2}, where spin {3} stopped on {4}. {5}",
                 "{0}번 회전(S = {1})을 되돌리면 화살표는 {2}번 칸에 옵니다. {3}번 회전은 여기서 멈췄고 글자는 {4}입니다. {5}",
                 spin + 1, steps, ring_.arrow, spin, letter_of(spin), outcome),
             verbatim(fmt::format("({} + {}) mod {} = {}", *ring_.came_from, steps, log_.slots, ring_.arrow)), ring_});
    }

    /// A line that quotes the log, of which a reader sees only the start.
    Message record(std::size_t spin, std::size_t slot) const {
        return say("\nspin {}, \"{} {}\": slot {}", "\n{}번 회전 \"{} {}\": {}번 칸", spin, log_.steps[spin - 1],
                   letter_of(spin), slot);
    }

    void clash(std::size_t spin) {
        const char letter = letter_of(spin);
        const char held = ring_.letters[ring_.arrow];
        ring_.refused = letter;
        ring_.rival = held != '?' ? ring_.arrow : ring_.letters.find(letter);
        const std::size_t later = filled_by_[*ring_.rival];
        story_.answer = "!\n";
        if (held != '?') {
            show(spin, say("But the slot already holds {}.", "그런데 이 칸의 글자는 이미 {}입니다.", held));
            story_.conclusion = say("Spins {0} and {1} stop at the same slot, but one shows {2} and the other {3}. "
                                    "A slot holds only one letter, so no wheel fits.",
                                    "{0}번 회전과 {1}번 회전은 같은 칸에서 멈추는데 글자는 각각 {2}, {3}입니다. "
                                    "한 칸에는 글자가 하나뿐이므로 이런 바퀴는 없습니다.",
                                    spin, later, letter, held);
        } else {
            show(spin, say("But that letter is already in slot {}.", "그런데 이 글자는 이미 {}번 칸에 있습니다.",
                           *ring_.rival));
            story_.conclusion = say("Spin {0} puts {2} in one slot and spin {1} puts {2} in another. "
                                    "No letter appears twice, so no wheel fits.",
                                    "{0}번 회전과 {1}번 회전은 서로 다른 칸에서 멈추는데 글자는 둘 다 {2}입니다. "
                                    "같은 글자는 두 번 나올 수 없으므로 이런 바퀴는 없습니다.",
                                    spin, later, letter);
        }
        story_.steps.back().working += record(spin, ring_.arrow);
        story_.steps.back().working += record(later, *ring_.rival);
    }

    void finish() {
        story_.steps.push_back(
            {say("No spin is left to place; the first spin's S never matters. Put the arrow back on "
                 "slot 0, and read the wheel clockwise.",
                 "남은 기록이 없습니다. 첫 회전의 S는 답에 영향을 주지 않습니다. 화살표를 0번 칸에 놓고 시계 방향으로 읽습니다."),
             {},
             judge::Ring{ring_.letters}});
        story_.answer = ring_.letters + "\n";
        story_.conclusion = say(
            "Undoing the spins from the last, no two clash. Clockwise from the arrow the wheel reads {}",
            "마지막 회전부터 되돌려 보면 모순이 없습니다. 화살표부터 시계 방향으로 읽으면 {}입니다.", ring_.letters);
        const bool gaps = contains(ring_.letters, '?');
        story_.conclusion +=
            gaps ? say(", where ? is a slot at which no spin stopped.", " 한 번도 멈추지 않은 칸은 ?로 나타냅니다.")
                 : say(".", "");
    }

    const Log& log_;
    judge::Ring ring_;
    std::vector<std::size_t> filled_by_;
    std::size_t skipped_ = 0;
    judge::Explanation story_{.past_judge = log_.past_judge};
};

} // namespace

judge::Explanation explain(std::string_view input, const std::string& origin) {
    const Log log = read_log(input, origin);
    return Undoing(log).run();
}

} // namespace puri::wheel
