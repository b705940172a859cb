#include "puri/wheel.hpp"

#include <algorithm>
#include <stdexcept>

namespace puri::wheel {

Wheel::Wheel(std::uint32_t slots) : slots_(slots) {
    if (slots < 1 || slots > most_slots) throw std::invalid_argument("a wheel has 1 to 26 slots");
    letters_.fill('?');
}

void Wheel::refuse_letter() {
    throw std::invalid_argument("a wheel's letters are A to Z");
}

void Wheel::spin(std::span<const Spin> spins) {
    if (spins.size() == 1) { // Not worth a table.

        spin(spins[0].steps, spins[0].letter);
        return;
    }
    std::array<std::uint8_t, 128> remainders{}; // Looking one up is faster than dividing.
    for (std::uint32_t steps = 1; steps < remainders.size(); ++steps)
        remainders[steps] =
            static_cast<std::uint8_t>(remainders[steps - 1] + 1U == slots_ ? 0 : remainders[steps - 1] + 1);
    // Nearly every spin of a long log only confirms a known letter, so the state is brought up to date for the others.
    std::uint32_t arrow = arrow_;
    std::uint64_t count = spins_;
    for (const auto& [steps, letter] : spins) {
        std::uint32_t next =
            arrow + (steps < remainders.size() ? remainders[steps] : static_cast<std::uint32_t>(steps % slots_));
        next -= next >= slots_ ? slots_ : 0;
        if (letters_[next] != letter || letter == '?') [[unlikely]] {
            arrow_ = arrow;
            spins_ = count;
            spin(steps, letter);
        }
        arrow = next;
        ++count;
    }
    arrow_ = arrow;
    spins_ = count;
}

void Wheel::learn(char letter) {
    using enum Contradiction::Rule;
    const auto* twin = std::ranges::find(letters_, letter);
    if (letters_[arrow_] != '?') {
        contradiction_ = {two_letters_in_one_slot, seen_at_[arrow_], spins_};
    } else if (twin != letters_.end()) {
        contradiction_ = {one_letter_in_two_slots, seen_at_[twin - letters_.data()], spins_};
    } else {
        letters_[arrow_] = letter;
        seen_at_[arrow_] = spins_;
    }
}

std::variant<std::string, Contradiction> Wheel::result() const {
    if (contradiction_) return *contradiction_;
    // The wheel turns clockwise, so the slots clockwise of the arrow are those that have just passed it.
    std::string clockwise;
    for (std::uint32_t back = 0; back < slots_; ++back) clockwise += letters_[(arrow_ + slots_ - back) % slots_];
    return clockwise;
}

} // namespace puri::wheel
