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
    const char hub_letter = ring.refused.value_or(ring.letters[ring.arrow]);
    std::string shapes = circle("rim", {0, 0}, 166);
    std::string pegs;
    for (std::size_t slot = 0; slot < slots; ++slot) {
        const double middle = pitch * static_cast<double>(slot);
        const char* classes = slot == ring.rival || (slot == ring.arrow && ring.refused) ? "piece clash"
                              : slot == ring.arrow                                       ? "piece marked"
                              : ring.letters[slot] == '?'                                ? "piece empty"
                              : slot % 2 == 1                                            ? "piece odd"
                                                                                         : "piece";
        const char letter = slot == ring.arrow && slot != ring.rival ? hub_letter : ring.letters[slot];
        shapes += group(classes, path("", "M0 0L" + arc(160, middle - pitch / 2, middle + pitch / 2) + "Z") +
                                     label(on_circle(slots > 12 ? 136 : 118, middle), std::min(46.0, 1.7 * pitch),
                                           std::string{letter}));
        shapes += label(on_circle(184, middle), 18, std::to_string(slot), "small");
        pegs += circle("peg", on_circle(166, middle + pitch / 2), 4.5);
    }
    shapes += pegs + circle("rim", {0, 0}, 46);
    shapes += ring.rival == ring.arrow
                  ? label({0, 0}, 28, fmt::format("{}≠{}", hub_letter, ring.letters[ring.arrow]), "bad")
                  : label({0, 0}, 44, std::string{hub_letter}, ring.refused ? "bad" : "");

    const double to = pitch * static_cast<double>(ring.arrow);
    const std::size_t way = ring.came_from ? (ring.arrow + slots - *ring.came_from) % slots : 0;
    const double from = to - pitch * static_cast<double>(way);
    if (way > 0) shapes += path("trail", "M" + arc(210, from, to));
    shapes += fmt::format(R"svg(<g class="turning" style="--from:{:.1f}deg;transform:rotate({:.1f}deg)">{}</g>)svg",
                          from, to, path("pointer", "M0 -197L-14 -223H14Z"));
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

std::string bar_part(std::string_view name, double start, double width, std::string_view classes) {
    return group(classes, box({start, 28}, width, 76, 10) +
                              label({start + width / 2, 66}, std::min(26.0, (width - 8) / ems(name)), name));
}

/// The numbers may be long, so they stand outside the picture, where they keep their size.
std::string draw(const judge::Bar& bar, Lang lang) {
    using enum judge::Bar::Side;
    constexpr double width = 480;
    constexpr double gap = 22;
    const double left_width = (width - gap) * bar.left_share;
    const double right_width = width - gap - left_width;
    const double at = bar.side == left    ? left_width * bar.within
                      : bar.side == space ? left_width + gap / 2
                                          : left_width + gap + right_width * bar.within;
    const std::string shapes =
        bar_part(bar.left.name, 0, left_width, bar.side == left ? "piece odd" : "piece empty") +
        bar_part("1", left_width, gap, bar.side == space ? "piece marked" : "piece empty") +
        bar_part(bar.right.name, left_width + gap, right_width, bar.side == right ? "piece right" : "piece empty") +
        path("pointer", "M" + Point{at, 40}.text() + "l-13 -36h26Z");
    const auto words = [&](const Message& message) { return whole_words(escape_html(message.in(lang))); };
    const auto length = [&](const judge::Bar::Part& part) { return words(say("length {}", "길이 {}", part.length)); };
    return fmt::format(R"(<div class="position" style="--at:{:.3f}"><b>{}</b></div>{})"
                       R"(<div class="lengths"><span>{}</span><span>{}</span></div>)",
                       at / width, words(bar.mark), picture("-12 0 504 108", shapes), length(bar.left),
                       length(bar.right));
}

std::string draw(const judge::Word& word, Lang lang) {
    constexpr double pitch = 38;
    const double start = 250 - pitch * static_cast<double>(word.text.size()) / 2;
    std::string shapes;
    for (std::size_t i = 0; i < word.text.size(); ++i) {
        const double x = start + pitch * (static_cast<double>(i) + 0.5);
        const char* classes = i == word.marked ? "piece marked" : word.text[i] == ' ' ? "piece empty" : "piece";
        shapes += group(classes, box({x - pitch / 2, 50}, pitch, 60, 7) + label({x, 80}, 30, word.text.substr(i, 1)));
        shapes += label({x, 130}, 20, std::to_string(i), "small");
        if (i == word.marked) shapes += path("pointer", "M" + Point{x, 48}.text() + "l-13 -30h26Z");
    }
    return picture("0 0 500 176", shapes + label({250, 160}, 20, say("index", "인덱스").in(lang), "small"));
}

std::string card_html(const judge::Card& card, bool moved, bool followed, std::string_view place) {
    // U+FE0E keeps phones from drawing a suit as an emoji.
    return fmt::format(R"(<div><b class="card{}{}{}">{}<br>{}&#xfe0e;</b>{}</div>)", card.red() ? " red" : "",
                       moved ? " moved" : "", followed ? " followed" : "", card.rank, card.suit, place);
}

/// With the cards marked whose position differs in `decks`. It is no picture, so that its text keeps its size.
std::string deck_html(const judge::Decks& decks, bool after, const std::string& title) {
    const auto& cards = after ? decks.after : decks.before;
    std::string html;
    for (std::size_t j = 0; j < cards.size(); ++j) {
        const bool followed = decks.followed && j == (after ? decks.followed->to : decks.followed->from);
        html += card_html(cards[j], decks.moved_to(j), followed, std::to_string(j + 1));
    }
    return fmt::format(R"(<div class="deck" aria-hidden="true"><h3>{}</h3>{}</div>)", title, html);
}

std::string draw(const judge::Decks& decks, Lang lang) {
    if (decks.before.empty()) return deck_html(decks, true, say("A new deck", "새 덱").in(lang));
    std::string html = deck_html(decks, false, say("before (old)", "섞기 전 (old)").in(lang));
    // An arrow from deck to deck would cross other cards, and seem to start or end at one of them.
    if (const auto& move = decks.followed)
        html += fmt::format(R"(<div class="move" aria-hidden="true">{}<span>→</span>{}</div>)",
                            card_html(decks.before[move->from], true, true, fmt::format("old[{}]", move->from + 1)),
                            card_html(decks.after[move->to], true, true, fmt::format("new[{}]", move->to + 1)));
    return html + deck_html(decks, true, say("after (new)", "섞은 뒤 (new)").in(lang));
}

} // namespace

std::string figure_html(const judge::Figure& figure, Lang lang) {
    return std::visit([&](const auto& shape) { return draw(shape, lang); }, figure);
}

} // namespace puri::report
