#include "puri/wheel.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace puri::wheel {
namespace {

/// Fills `row` with `letters`, over and over.
void write_out(std::span<const char> letters, std::span<char> row) {
    std::ranges::copy(letters, row.begin());
    for (std::size_t filled = letters.size(); filled < row.size(); filled *= 2)
        std::copy_n(row.begin(), std::min(filled, row.size() - filled), row.subspan(filled).begin());
}

} // namespace

Wheel::Wheel(std::uint32_t slots) : slots_(slots) {
    if (slots < 1 || slots > most_slots) throw std::invalid_argument("a wheel has 1 to 26 slots");
    letters_.fill('?');
}

void Wheel::refuse_letter() {
    throw std::invalid_argument("a wheel's letters are A to Z");
}

template <class AnySpin>
void Wheel::spin_in_groups(std::span<const AnySpin> spins) {
    // Nearly every spin of a long log only confirms a known letter. With the wheel written out many times in a row,
    // a group of spins is confirmed by adding up its steps, with no remainder until its end.
    constexpr std::size_t group = 16;
    constexpr std::uint64_t most_steps = 127;
    std::array<char, most_slots + group * most_steps> row;
    bool is_current = false;
    for (; spins.size() >= group; spins = spins.subspan(group)) {
        if (!std::exchange(is_current, true)) write_out(std::span(letters_).first(slots_), row);
        std::uint64_t place = arrow_;
        std::size_t confirmed = 0;
#pragma GCC unroll 16
        for (; confirmed < group; ++confirmed) {
            const auto& [steps, letter] = spins[confirmed];
            place += steps;
            if (steps > most_steps || row[place] != letter || letter == '?') break;
        }
        if (confirmed == group) {
            arrow_ = static_cast<std::uint32_t>(place) % slots_;
            spins_ += group;
            continue;
        }
        const auto known = letters_;
        for (const auto& [steps, letter] : spins.first(group)) spin(steps, letter);
        is_current = letters_ == known;
    }
    for (const auto& [steps, letter] : spins) spin(steps, letter);
}

void Wheel::spin(std::span<const Spin> spins) {
    spin_in_groups(spins);
}

void Wheel::spin_short(std::span<const ShortSpin> spins) {
    spin_in_groups(spins);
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
