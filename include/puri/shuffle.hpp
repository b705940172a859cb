#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <variant>

/// Shuffles of a deck of 52 cards. Positions and cards count from 0, except in `Permutation::from_numbers`.
namespace puri::shuffle {

constexpr std::size_t deck_size = 52;

/// Why 52 numbers are no permutation of 1..52.
struct Flaw {
    std::size_t index; ///< Of the first number that is out of range or a repeat.
    int missing;       ///< The lowest number that never appears.

    bool operator==(const Flaw&) const = default;
};

/// How `compose` works. The results are the same.
enum class Kernel {
    fastest, ///< AVX-512 or AVX2 where the processor has it.
    portable,
    at_most_avx2,
};

/// A shuffle p: the card in position p[j] moves to position j.
/// It is also the deck that it makes of a new one, as position j then holds card p[j].
class Permutation {
public:
    /// The shuffle that moves nothing, and so the new deck.
    Permutation();

    /// The shuffle written as the numbers 1..52, as the problem writes it. O(52).
    static std::variant<Permutation, Flaw> from_numbers(std::span<const int, deck_size> numbers);

    /// Needs position < deck_size.
    std::size_t operator[](std::size_t position) const { return sources_[position]; }

    /// This shuffle followed by `next`; or this deck after `next`. O(52).
    Permutation then(const Permutation& next) const;

    bool operator==(const Permutation&) const = default;

private:
    friend Permutation compose(std::span<const Permutation>, std::span<const std::uint32_t>, Kernel);

    std::array<std::uint8_t, deck_size> sources_;
};

/// The one shuffle that does shuffles[log[0]], shuffles[log[1]] and so on. A log may be cut anywhere, and the pieces
/// joined by `then`. Throws std::out_of_range for an entry that names no shuffle. O(log.size()).
Permutation compose(std::span<const Permutation> shuffles, std::span<const std::uint32_t> log,
                    Kernel kernel = Kernel::fastest);

/// From "2 of Clubs" for 0 to "Ace of Spades" for 51. Throws std::out_of_range past that.
std::string card_name(std::size_t card);

} // namespace puri::shuffle
