#pragma once

#include "spec/parse/lexer.hpp"

namespace puri::spec {

/// Whether a class, quoted text, a choice of words, a number inside text or a group comes next.
bool starts_piece(Lexer& lexer);

/// As many of those as stand side by side.
std::vector<Piece> parse_pieces(Lexer& lexer);

} // namespace puri::spec
