#include "spec/domain.hpp"

#include "spec/compound.hpp"
#include "text/unicode.hpp"

#include <fmt/ranges.h>

namespace puri::spec {
namespace {

/// Follows every way of cutting the text into pieces at once, so that no text makes it backtrack.
bool fits_pieces(Walk& walk, std::span<const Piece> pieces, std::string_view text) {
    if (pieces.size() == 1)
        return walk.counts(pieces[0].length).holds(std::ssize(text)) &&
               std::ranges::all_of(text, [&](char letter) { return pieces[0].holds(letter); });
    std::vector<char> can_start(text.size() + 1);
    std::vector<char> can_end(text.size() + 1);
    can_start[0] = 1;
    for (const Piece& piece : pieces) {
        const Bounds length = walk.counts(piece.length);
        std::int64_t run = 0;           // Letters of the class that end here.
        std::int64_t latest_start = -1; // Of those that leave the piece long enough.
        for (std::int64_t end = 0; end <= std::ssize(text); ++end) {
            run = end > 0 && piece.holds(text[end - 1]) ? run + 1 : 0;
            if (end >= length.low && can_start[end - length.low] != 0) latest_start = end - length.low;
            can_end[end] = latest_start >= 0 && end - latest_start <= std::min(run, length.high) ? 1 : 0;
        }
        can_start.swap(can_end);
    }
    return can_start.back() != 0;
}

Bounds total_length(Walk& walk, const std::vector<Piece>& pieces) {
    constexpr Bounds possible{0, greatest_value};
    Bounds total;
    for (const Piece& piece : pieces) {
        Bounds length = bounds_of(walk, piece);
        if (length.empty()) return length;
        if (piece.kind == Piece::Kind::number) length = digits_of(piece, length);
        if (piece.kind == Piece::Kind::group) {
            Bounds pass{greatest_value, 0};
            for (const auto& option : piece.options)
                if (const Bounds own = total_length(walk, option); !own.empty())
                    pass = {std::min(pass.low, own.low), std::max(pass.high, own.high)};
            length = {possible.nearest(Wide{length.low} * pass.low), possible.nearest(Wide{length.high} * pass.high)};
        }
        total = {possible.nearest(Wide{total.low} + length.low), possible.nearest(Wide{total.high} + length.high)};
    }
    return total;
}

void describe_values(Walk& walk, const Expr& expr, std::vector<std::string>& found) {
    if (expr.constant() || expr.depth > 0) return;
    if (expr.type == Type::truth || (is_arithmetic(expr.op) && expr.op != Op::len)) {
        for (const Expr& arg : expr.args) describe_values(walk, arg, found);
        return;
    }
    try {
        const std::string value =
            is_numeric(expr.type) ? to_text(walk.number(expr)) : '"' + visible_head(walk.text(expr), 20) + '"';
        const std::string entry = walk.syntax().quote(expr.where) + " = " + value;
        if (std::ranges::find(found, entry) == found.end()) found.push_back(entry);
    } catch (const Error&) {
        return; // A part that `and` or `or` skipped need not have a value.
    }
    if (expr.op == Op::index || expr.op == Op::count) describe_values(walk, expr.args[1], found);
}

} // namespace

bool fits(Walk& walk, const Domain& domain, std::string_view token) {
    if (domain.is_compound()) return fits_compound(walk, domain, token);
    if (domain.kind == Domain::Kind::text) return fits_pieces(walk, domain.pieces, token);
    if (domain.kind == Domain::Kind::real) {
        const auto value = parse_decimal(token);
        return value && value->places <= domain.places && walk.number(domain.range.low) <= *value &&
               *value <= walk.number(domain.range.high);
    }
    const auto value = parse_integer(token);
    if (domain.kind == Domain::Kind::integer) return value && walk.bounds(domain.range).holds(*value);
    return std::ranges::any_of(domain.members, [&](const Expr& member) {
        return is_numeric(member.type) ? value && walk.number(member).units == *value : walk.text(member) == token;
    });
}

std::vector<std::string> members_of(Walk& walk, const Domain& domain) {
    std::vector<std::string> members;
    for (const Expr& member : domain.members) {
        std::string text = is_numeric(member.type) ? to_text(walk.number(member)) : std::string(walk.text(member));
        if (!is_numeric(member.type) || parse_integer(text)) members.push_back(std::move(text));
    }
    return members;
}

Bounds lengths_of(Walk& walk, const Domain& domain) {
    return total_length(walk, domain.pieces);
}

const Piece& piece_at(const Domain& domain, std::size_t size, std::size_t position) {
    const auto least = [](const Piece& piece) {
        return piece.length.low.op == Op::number ? piece.length.low.number.units : 0;
    };
    Wide spare = size;
    for (const Piece& piece : domain.pieces) spare -= least(piece);
    Wide end = 0;
    for (const Piece& piece : domain.pieces) {
        const Expr& most = piece.length.high;
        const Wide extra = most.op == Op::number ? std::min(spare, most.number.units - least(piece)) : spare;
        spare -= extra;
        end += least(piece) + extra;
        if (position < end) return piece;
    }
    return domain.pieces.back();
}

std::pair<Wide, Wide> real_bounds(Walk& walk, const Domain& domain, int places) {
    const auto within_64_bits = [&](const Expr& bound) {
        return std::clamp(walk.number(bound), Number{least_value}, Number{greatest_value});
    };
    return {scaled_up(within_64_bits(domain.range.low), places),
            scaled_down(within_64_bits(domain.range.high), places)};
}

std::string values_behind(Walk& walk, std::span<const Expr* const> expressions) {
    std::vector<std::string> found;
    for (const Expr* expr : expressions) describe_values(walk, *expr, found);
    return found.empty() ? "" : fmt::format(" ({})", fmt::join(found, ", "));
}

} // namespace puri::spec
