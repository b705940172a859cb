#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>

/// Rebuilds a wheel of different capital letters from the log of its clockwise spins.
namespace puri::wheel {

constexpr std::uint32_t most_slots = 26;

/// Two spins, numbered from 1, that no wheel can both have made.
struct Contradiction {
    enum class Rule { two_letters_in_one_slot, one_letter_in_two_slots };
    Rule rule;
    std::uint64_t earlier;
    std::uint64_t later;

    bool operator==(const Contradiction&) const = default;
};

/// A line of the log.
struct Spin {
    std::uint64_t steps;
    char letter;
};

/// The same in a quarter of the memory.
struct ShortSpin {
    std::uint16_t steps;
    char letter;
};

/// What the spins so far tell about a wheel. O(1) memory, however many there are.
class Wheel {
public:
    /// Throws std::invalid_argument unless 1 <= slots <= most_slots.
    explicit Wheel(std::uint32_t slots);

    /// The letter under the arrow changed `steps` times, and stopped as `letter`.
    /// Throws std::invalid_argument, and changes nothing, unless that is in A..Z. O(1).
    void spin(std::uint64_t steps, char letter) {
        if (letter < 'A' || letter > 'Z') refuse_letter();
        ++spins_;
        arrow_ += static_cast<std::uint32_t>(steps % slots_);
        arrow_ -= arrow_ >= slots_ ? slots_ : 0;
        if (letters_[arrow_] != letter && !contradiction_) learn(letter);
    }

    /// The same for each in turn, but faster on a long log. O(1) a spin.
    void spin(std::span<const Spin> spins);
    void spin_short(std::span<const ShortSpin> spins);

    /// The letters clockwise from the arrow, with '?' for a slot never seen; or the first contradiction. O(slots).
    std::variant<std::string, Contradiction> result() const;

private:
    [[noreturn]] static void refuse_letter();
    void learn(char letter);
    template <class AnySpin>
    void spin_in_groups(std::span<const AnySpin> spins);

    std::uint32_t slots_;
    std::uint32_t arrow_ = 0; // Slots are numbered in the order in which they pass the arrow.
    std::uint64_t spins_ = 0;
    std::array<char, most_slots> letters_{};
    std::array<std::uint64_t, most_slots> seen_at_{};
    std::optional<Contradiction> contradiction_;
};

} // namespace puri::wheel
