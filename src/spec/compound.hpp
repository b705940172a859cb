#pragma once

#include "spec/walk.hpp"

namespace puri::spec {

// Text that holds numbers or groups, such as `(00..23)":"(00..59)` or `(1..9)(" + "(1..9)){0..50}`.

/// The characters that one piece took: a run of letters, a number, or one pass of a group.
struct TextPart {
    const Piece* piece = nullptr;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t option = 0; ///< Of a group.

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// In reading order, each pass before the parts inside it.
using TextParts = std::vector<TextPart>;

/// Throws an Error if the text can be cut in too many ways to follow.
bool fits_compound(Walk& walk, const Domain& domain, std::string_view text);

/// One way of cutting the text into pieces, which keeps only to the bounds that are constants. Nothing if there is
/// none.
std::optional<TextParts> parts_of(const Domain& domain, std::string_view text);

/// The text with its numbers, runs and groups moved to the nearest that the bounds now allow. With no parts, it is the
/// simplest text. Nothing if a range is empty, or the text would grow by more than `room` characters.
std::optional<std::string> refit(Walk& walk, const Domain& domain, std::string_view text, const TextParts& parts,
                                 std::size_t room);

/// A short text of these pieces, which keeps only to the bounds that are constants.
std::string simplest_text(const std::vector<Piece>& pieces);

/// The bounds of a piece's values, letters or passes: as they are in a walk, and as far as they are constants.
Bounds bounds_of(Walk& walk, const Piece& piece);
Bounds constant_bounds_of(const Piece& piece);

/// How a number piece writes and reads a value, and how long it is for some values.
std::string number_text(const Piece& number, std::int64_t value);
std::optional<std::int64_t> number_value(const Piece& number, std::string_view text);
Bounds digits_of(const Piece& number, Bounds values);

} // namespace puri::spec
