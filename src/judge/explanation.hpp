#pragma once

#include "text/message.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace puri::judge {

/// Lettered slots around a wheel, numbered clockwise from 0, with an arrow at one of them.
struct Ring {
    std::string letters; ///< '?' for a slot that is still empty.
    std::size_t arrow = 0;
    std::optional<std::size_t> came_from;
    std::optional<char> refused;      ///< A letter that cannot go where the arrow points.
    std::optional<std::size_t> rival; ///< The slot that stands in its way.
};

struct Table {
    std::vector<std::vector<Message>> rows; ///< The heading first.
    std::size_t marked = 0;
};

/// A text cut into a left part, one space and a right part, with one position marked.
struct Bar {
    struct Part {
        std::string name;
        std::string length;
    };
    enum class Side { left, space, right };
    Part left;
    Part right;
    double left_share = 0.5; ///< Of the whole length.
    Side side = Side::left;
    double within = 0; ///< Where the mark is on its side, from 0 to 1.
    Message mark;
};

/// A short ASCII text with one character marked.
struct Word {
    std::string text;
    std::size_t marked = 0;
};

struct Card {
    std::string rank; ///< "2" to "10", "J", "Q", "K" or "A".
    std::string suit; ///< "♣", "♦", "♥" or "♠".

    bool red() const { return suit == "♦" || suit == "♥"; }
    bool operator==(const Card&) const = default;
};

/// A deck of cards, beside what it was a moment ago.
struct Decks {
    struct Move {
        std::size_t from = 0;
        std::size_t to = 0;
    };
    std::vector<Card> before; ///< Empty where there is nothing to compare with.
    std::vector<Card> after;
    std::optional<Move> followed; ///< The move that the sentence spells out, in positions from 0.

    bool moved_to(std::size_t position) const { return !before.empty() && before[position] != after[position]; }
};

using Figure = std::variant<std::monostate, Ring, Table, Bar, Word, Decks>;

struct Step {
    Message sentence;
    Message working; ///< The arithmetic behind the sentence, if any; it may have several lines.
    Figure figure;
};

/// How the answer to one input comes about. Its size is bounded, however long the input is.
struct Explanation {
    std::vector<Step> steps;
    Message conclusion;                ///< A sentence or two that stand without the steps.
    std::string answer;                ///< What `solve` prints.
    std::optional<Message> past_judge; ///< The first of the judge's limits that the input exceeds.
};

} // namespace puri::judge
