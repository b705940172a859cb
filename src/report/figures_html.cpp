#include "report/figures.hpp"
#include "report/page.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// Shapes only: the colours are classes in assets/steps.css, so that they follow the light or dark theme.

namespace puri::report {
namespace {

struct Point {
    double x;
    double y;

    std::string text() const { return fmt::format("{:.1f} {:.1f}", x, y); }
};

/// The sentence beside a picture says all that it shows, so screen readers skip it.
std::string picture(std::string_view box, const std::string& shapes) {
    return fmt::format(R"(<svg viewBox="{}" aria-hidden="true">{}</svg>)", box, shapes);
}

std::string group(std::string_view classes, const std::string& shapes) {
    return fmt::format(R"(<g class="{}">{}</g>)", classes, shapes);
}

std::string path(std::string_view classes, const std::string& outline) {
    return fmt::format(R"(<path class="{}" d="{}"/>)", classes, outline);
}

std::string box(Point corner, double width, double height, double rounding) {
    return fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}"/>)", corner.x, corner.y,
                       width, height, rounding);
}

std::string circle(std::string_view classes, Point centre, double radius) {
    return fmt::format(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"/>)", classes, centre.x, centre.y, radius);
}

std::string label(Point centre, double size, std::string_view text, std::string_view classes = "") {
    return fmt::format(R"(<text class="{}" x="{:.1f}" y="{:.1f}" font-size="{:.1f}">{}</text>)", classes, centre.x,
                       centre.y, size, escape_html(text));
}

/// About how wide `text` is, in units of its font size.
double ems(std::string_view text) {
    return 0.66 * static_cast<double>(display_width(text));
}

std::string draw(std::monostate, Lang) {
    return "";
}

/// Clockwise from the top.
Point on_circle(double radius, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {radius * std::sin(radians), -radius * std::cos(radians)};
}

/// In two halves, as one SVG arc cannot go all the way round.
std::string arc(double radius, double from, double to) {
    return fmt::format("{1}A{0} {0} 0 0 1 {2}A{0} {0} 0 0 1 {3}", radius, on_circle(radius, from).text(),
                       on_circle(radius, (from + to) / 2).text(), on_circle(radius, to).text());
}

std::string draw(const judge::Ring& ring, Lang) {
    const std::size_t slots = ring.letters.size();
    const double pitch = 360.0 / static_cast<double>(slots);
    std::string shapes = circle("rim", {0, 0}, 166);
    std::string pegs;
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const double middle = pitch * static_cast<double>(slot);
        const char* classes = slot == ring.rival || (slot == ring.arrow && ring.refused) ? "piece clash"
                              : slot == ring.arrow                                       ? "piece marked"
                              : ring.letters[slot] == '?'                                ? "piece empty"
                              : slot % 2 == 1                                            ? "piece odd"
                                                                                         : "piece";
        shapes += group(classes, path("", "M0 0L" + arc(160, middle - pitch / 2, middle + pitch / 2) + "Z") +
                                     label(on_circle(slots > 12 ? 136 : 118, middle), std::min(46.0, 1.7 * pitch),
                                           ring.letters.substr(slot, 1)));
        shapes += label(on_circle(181, middle), 13, std::to_string(slot), "small");
        pegs += circle("peg", on_circle(166, middle + pitch / 2), 4.5);
    }
    const char hub_letter = ring.refused.value_or(ring.letters[ring.arrow]);
    shapes += pegs + circle("rim", {0, 0}, 46) + label({0, 0}, 44, std::string{hub_letter}, ring.refused ? "bad" : "");

    const double to = pitch * static_cast<double>(ring.arrow);
    const std::size_t way = ring.came_from ? (ring.arrow + slots - *ring.came_from) % slots : 0;
    const double from = to - pitch * static_cast<double>(way);
    if (way > 0) shapes += path("trail", "M" + arc(206, from, to));
    shapes += fmt::format(R"svg(<g class="turning" style="--from:{:.1f}deg;transform:rotate({:.1f}deg)">{}</g>)svg",
                          from, to, path("pointer", "M0 -190L-14 -219H14Z"));
    return picture("-224 -224 448 448", shapes);
}

std::string draw(const judge::Table& table, Lang lang) {
    std::string html = "<table>";
    for (std::size_t number = 0; number < table.rows.size(); ++number) {
        html += number == table.marked ? R"(<tr class="marked">)" : "<tr>";
        for (const Message& cell : table.rows[number])
            html += fmt::format("<{0}>{1}</{0}>", number == 0 ? "th" : "td", escape_html(cell.in(lang)));
        html += "</tr>";
    }
    return html + "</table>";
}

std::string bar_part(const judge::Bar::Part& part, double start, double width, const std::string& classes) {
    const auto fitted = [&](double y, const std::string& text, std::string_view text_class) {
        return label({start + width / 2, y}, std::min(22.0, (width - 8) / ems(text)), text, text_class);
    };
    return group(classes,
                 box({start, 80}, width, 76, 10) + fitted(118, part.name, "") + fitted(178, part.length, "small"));
}

std::string draw(const judge::Bar& bar, Lang lang) {
    using enum judge::Bar::Side;
    constexpr double width = 480;
    constexpr double gap = 22;
    const double left_width = (width - gap) * bar.left_share;
    const double right_width = width - gap - left_width;
    const double at = bar.side == left    ? left_width * bar.within
                      : bar.side == space ? left_width + gap / 2
                                          : left_width + gap + right_width * bar.within;
    const std::string& mark = bar.mark.in(lang);
    const double size = std::min(22.0, width / ems(mark));
    const double half = size * ems(mark) / 2;
    return picture("-12 0 504 200",
                   bar_part(bar.left, 0, left_width, bar.side == left ? "piece odd" : "piece odd passed") +
                       bar_part({"", "1"}, left_width, gap, bar.side == space ? "piece marked" : "piece empty") +
                       bar_part(bar.right, left_width + gap, right_width,
                                bar.side == right ? "piece right" : "piece right passed") +
                       path("pointer", "M" + Point{at, 92}.text() + "l-13 -36h26Z") +
                       label({std::max(half, std::min(at, width - half)), 32}, size, mark));
}

std::string draw(const judge::Word& word, Lang lang) {
    constexpr double pitch = 38;
    const double start = 250 - pitch * static_cast<double>(word.text.size()) / 2;
    std::string shapes;
    for (std::size_t i = 0; i < word.text.size(); ++i) {
        const double x = start + pitch * (static_cast<double>(i) + 0.5);
        const char* classes = i == word.marked ? "piece marked" : word.text[i] == ' ' ? "piece empty" : "piece";
        shapes += group(classes, box({x - pitch / 2, 50}, pitch, 60, 7) + label({x, 80}, 30, word.text.substr(i, 1)));
        shapes += label({x, 128}, 16, std::to_string(i), "small");
        if (i == word.marked) shapes += path("pointer", "M" + Point{x, 48}.text() + "l-13 -30h26Z");
    }
    return picture("0 0 500 170", shapes + label({250, 156}, 16, say("index", "인덱스").in(lang), "small"));
}

constexpr double deck_height = 256;

Point card_centre(std::size_t position, double top) {
    const std::size_t row = position / 13;
    return {20 + 40 * static_cast<double>(position % 13), top + 46 + 57 * static_cast<double>(row)};
}

/// A deck in four rows, with the cards marked whose position differs in `decks`.
std::string deck_shapes(const judge::Decks& decks, bool after, double top, const std::string& title) {
    const auto& cards = after ? decks.after : decks.before;
    std::string shapes = label({260, top + 10}, 16, title);
    for (std::size_t j = 0; j < cards.size(); ++j) {
        const auto [x, y] = card_centre(j, top);
        const bool followed = decks.followed && j == (after ? decks.followed->to : decks.followed->from);
        const std::string classes = fmt::format("card{}{}{}", cards[j].red() ? " red" : "",
                                                decks.moved_to(j) ? " moved" : "", followed ? " followed" : "");
        // U+FE0E keeps phones from drawing a suit as an emoji.
        shapes += group(classes, box({x - 17, y - 21}, 34, 42, 5) + label({x, y - 9}, 17, cards[j].rank) +
                                     label({x, y + 9}, 19, cards[j].suit + "\ufe0e"));
        shapes += label({x, y + 28}, 10.5, std::to_string(j + 1), "small");
    }
    return shapes;
}

std::string draw(const judge::Decks& decks, Lang lang) {
    if (decks.before.empty())
        return picture("0 0 520 256", deck_shapes(decks, true, 0, say("A new deck", "새 덱").in(lang)));
    std::string shapes = deck_shapes(decks, false, 0, say("before (old)", "섞기 전 (old)").in(lang)) +
                         deck_shapes(decks, true, deck_height, say("after (new)", "섞은 뒤 (new)").in(lang));
    if (decks.followed) {
        const Point from = card_centre(decks.followed->from, 21);
        const Point to = card_centre(decks.followed->to, deck_height - 23);
        shapes +=
            path("flight", fmt::format("M{0}C{1} {2} {3}m-7 -9l7 9l7 -9", from.text(), Point{from.x, to.y - 40}.text(),
                                       Point{to.x, to.y - 70}.text(), to.text()));
    }
    return picture("0 0 520 512", shapes);
}

} // namespace

std::string figure_html(const judge::Figure& figure, Lang lang) {
    return std::visit([&](const auto& shape) { return draw(shape, lang); }, figure);
}

} // namespace puri::report
