#include "report/figures.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <array>

namespace puri::report {
namespace {

std::string line(std::string text) {
    text.erase(text.find_last_not_of(' ') + 1);
    return text.empty() ? "" : text + "\n";
}

std::string draw(std::monostate, const Style&) {
    return "";
}

/// Three columns: the letter, in brackets under the arrow, and between ! where it stands in another's way.
std::string slot_cell(const judge::Ring& ring, std::size_t slot, const Style& style) {
    const char letter = ring.letters[slot];
    if (slot == ring.arrow) {
        const std::string cell{'[', letter, ']'};
        return ring.refused ? style.red(cell) : style.yellow(cell);
    }
    return slot == ring.rival ? style.red(std::string{'!', letter, '!'}) : std::string{'-', letter, '-'};
}

/// A wheel too wide for a loop, unrolled over several rows.
std::string unrolled(const judge::Ring& ring, const Style& style) {
    const std::size_t per_row = style.width / 3;
    std::string text;
    for (std::size_t first = 0; first < ring.letters.size(); first += per_row) {
        std::string numbers;
        std::string cells;
        for (std::size_t slot = first; slot < std::min(first + per_row, ring.letters.size()); ++slot) {
            numbers += fmt::format("{:>2} ", slot);
            cells += slot_cell(ring, slot, style);
        }
        text += line(numbers) + line(cells);
    }
    return text;
}

/// A flat loop: clockwise is to the right along the top, and back along the bottom.
std::string draw(const judge::Ring& ring, const Style& style) {
    const std::size_t slots = ring.letters.size();
    const std::size_t across = (slots + 1) / 2;
    if (4 * across + 7 > style.width) return unrolled(ring, style);
    std::array<std::string, 2> numbers{"   ", "   "};
    std::array<std::string, 2> cells{".->", "'--"};
    for (std::size_t column = 0; column < across; ++column) {
        for (const std::size_t side : {0, 1}) {
            const std::size_t slot = side == 0 ? column : 2 * across - 1 - column;
            numbers[side] += slot < slots ? fmt::format("{:>2}  ", slot) : "    ";
            cells[side] += (slot < slots ? slot_cell(ring, slot, style) : "---") + (column + 1 < across ? "-" : "");
        }
    }
    const bool on_top = ring.arrow < across;
    const std::size_t column = on_top ? ring.arrow : 2 * across - 1 - ring.arrow;
    const std::string arrow = std::string(4 + 4 * column, ' ') + style.yellow(on_top ? "v" : "^") +
                              (ring.refused ? style.red(fmt::format(" {}?", *ring.refused)) : "") + "\n";
    return (on_top ? arrow : "") + line(numbers[0]) + line(cells[0] + "--.") + line(cells[1] + "<-'") +
           line(numbers[1]) + (on_top ? "" : arrow);
}

std::string draw(const judge::Table& table, const Style& style) {
    std::vector<std::size_t> widths(table.rows.front().size());
    for (const auto& row : table.rows)
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], display_width(row[i].in(style.lang)));
    std::string text;
    for (std::size_t number = 0; number < table.rows.size(); ++number) {
        std::string row;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const std::string& cell = table.rows[number][i].in(style.lang);
            row += std::string(widths[i] - display_width(cell) + (i > 0 ? 2 : 0), ' ') + cell;
        }
        text += (number == table.marked ? style.yellow(row + " <") : row) + "\n";
    }
    return text;
}

std::string draw(const judge::Bar& bar, const Style& style) {
    using enum judge::Bar::Side;
    const auto scaled = [](std::size_t columns, double share) {
        return std::min(columns - 1, static_cast<std::size_t>(static_cast<double>(columns) * share));
    };
    const std::size_t width = std::min<std::size_t>(style.width, 64);
    const std::size_t left_width = scaled(width - 5, bar.left_share);
    const std::size_t right_width = width - 5 - left_width;
    const std::size_t at = bar.side == left    ? 1 + scaled(left_width, bar.within)
                           : bar.side == space ? left_width + 2
                                               : left_width + 4 + scaled(right_width, bar.within);

    const std::string left_label = bar.left.name + ": " + bar.left.length;
    const std::string right_label = bar.right.name + ": " + bar.right.length;
    const bool side_by_side = display_width(left_label) <= left_width && display_width(right_label) <= right_width;
    const std::string labels = side_by_side
                                   ? line(" " + padded(left_label, left_width + 3) + right_label)
                                   : wrapped(left_label, style.width, "= ") + wrapped(right_label, style.width, "- ");
    const std::string& mark = bar.mark.in(style.lang);
    const std::size_t mark_width = display_width(mark);
    const std::string caret = style.yellow("^");
    const std::string pointer = at + 2 + mark_width <= style.width ? std::string(at, ' ') + caret + " " + mark + "\n"
                                : mark_width < at ? std::string(at - mark_width - 1, ' ') + mark + " " + caret + "\n"
                                                  : std::string(at, ' ') + caret + "\n" + wrapped(mark, style.width);
    return labels +
           fmt::format("[{}]_[{}]\n", style.cyan(std::string(left_width, '=')),
                       style.green(std::string(right_width, '-'))) +
           pointer;
}

std::string draw(const judge::Word& word, const Style& style) {
    const std::string& text = word.text;
    return text.substr(0, word.marked) + style.yellow(text.substr(word.marked, 1)) + text.substr(word.marked + 1) +
           "\n" + std::string(word.marked, ' ') + style.yellow("^") + "\n";
}

std::string card_cell(const judge::Card& card, bool moved, const Style& style) {
    const std::string face = card.rank + card.suit;
    return (card.rank.size() == 1 ? " " : "") + (moved ? style.yellow(face + "*") : face + " ");
}

/// Rows of positions, with the old cards over the new, and * after each card that moved.
std::string draw(const judge::Decks& decks, const Style& style) {
    constexpr std::size_t margin = 5;
    const std::size_t per_row = std::min<std::size_t>(13, (style.width - margin) / 4);
    std::string text;
    for (std::size_t first = 0; first < decks.after.size(); first += per_row) {
        std::string numbers(margin - 1, ' ');
        std::string before = padded("old", margin);
        std::string after = padded(decks.before.empty() ? "" : "new", margin);
        for (std::size_t j = first; j < std::min(first + per_row, decks.after.size()); ++j) {
            numbers += fmt::format("{:>4}", j + 1);
            if (!decks.before.empty()) before += card_cell(decks.before[j], false, style);
            after += card_cell(decks.after[j], decks.moved_to(j), style);
        }
        text += style.dim(numbers) + "\n" + (decks.before.empty() ? "" : line(before)) + line(after);
    }
    return text;
}

} // namespace

std::string figure_text(const judge::Figure& figure, const Style& style) {
    return std::visit([&](const auto& shape) { return draw(shape, style); }, figure);
}

} // namespace puri::report
