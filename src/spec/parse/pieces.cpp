#include "spec/parse/pieces.hpp"

#include "spec/parse/expression.hpp"
#include "text/words.hpp"

namespace puri::spec {
namespace {

using Options = std::vector<std::vector<Piece>>;

Piece piece_of(std::string_view letters) {
    const Expr one{.number = {1}};
    Piece piece{.length = {one, one, true}};
    for (const char letter : letters) {
        if (!piece.holds(letter)) piece.letters += letter;
        piece.allows.set(static_cast<unsigned char>(letter));
    }
    return piece;
}

void add_literal(std::vector<Piece>& pieces, std::string_view text) {
    for (const char letter : text) pieces.push_back(piece_of({&letter, 1}));
}

Piece group_of(Options options) {
    std::string letters;
    for (const auto& option : options)
        for (const Piece& inner : option) letters += inner.letters;
    Piece group = piece_of(letters);
    group.kind = Piece::Kind::group;
    group.options = std::move(options);
    return group;
}

Piece number_in_text(Lexer& lexer) {
    Piece number = piece_of("0123456789-");
    number.kind = Piece::Kind::number;
    number.width = lexer.padded_digits();
    number.length = parse_bounds(lexer);
    return number;
}

Options quoted_words(Lexer& lexer) {
    Options words;
    do {
        const auto word = lexer.take_quoted();
        if (!word) lexer.expected(say("a word in quotes", "따옴표로 감싼 단어"));
        add_literal(words.emplace_back(), *word);
    } while (lexer.take(","));
    return words;
}

Options options_of_group(Lexer& lexer) {
    const Lexer::Nested nested(lexer);
    Options options;
    do {
        if (!starts_piece(lexer))
            lexer.expected(say("text such as \"ab\", [a-z] or (1..9)", "\"ab\", [a-z], (1..9) 같은 문자열"));
        options.push_back(parse_pieces(lexer));
    } while (lexer.take("|"));
    return options;
}

bool starts_words(Lexer& lexer) {
    return lexer.peek() == '{' && lexer.peek_second() == '"';
}

Piece piece_in_brackets(Lexer& lexer) {
    if (const auto letters = lexer.take_class()) return piece_of(*letters);
    if (lexer.take("{")) return group_of(lexer.inside("}", [&] { return quoted_words(lexer); }));
    const bool is_number = lexer.next_bracket() == Lexer::Bracket::number;
    lexer.take("(");
    return lexer.inside(")", [&] { return is_number ? number_in_text(lexer) : group_of(options_of_group(lexer)); });
}

} // namespace

bool starts_piece(Lexer& lexer) {
    return contains("\"[", lexer.peek()) || starts_words(lexer) || lexer.next_bracket() >= Lexer::Bracket::number;
}

std::vector<Piece> parse_pieces(Lexer& lexer) {
    std::vector<Piece> pieces;
    while (starts_piece(lexer)) {
        if (const auto quoted = lexer.take_quoted()) {
            add_literal(pieces, *quoted);
            continue;
        }
        Piece& piece = pieces.emplace_back(piece_in_brackets(lexer));
        if (starts_words(lexer) || !lexer.take("{")) continue;
        if (piece.kind == Piece::Kind::number) piece = group_of({{piece}});
        piece.length = lexer.inside("}", [&] { return parse_range(lexer); });
    }
    return pieces;
}

} // namespace puri::spec
