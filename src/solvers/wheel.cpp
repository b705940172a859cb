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
