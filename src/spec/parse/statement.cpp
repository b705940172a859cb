#include "spec/parse/check.hpp"
#include "spec/parse/expression.hpp"
#include "spec/spec.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::spec {
namespace {

Block statements(Lexer& lexer);

Range bounds(Lexer& lexer) {
    Range range = parse_range(lexer);
    if (range.single) lexer.expected(say("`..` and the greatest value", "`..`과 최댓값"));
    return range;
}

Piece piece_of(std::string letters) {
    const Expr one{.number = {1}};
    Piece piece{std::move(letters), {}, {one, one, true}};
    for (const char letter : piece.letters) piece.allows.set(static_cast<unsigned char>(letter));
    return piece;
}

std::vector<Piece> pieces(Lexer& lexer) {
    std::vector<Piece> all;
    while (true) {
        if (const auto quoted = lexer.take_quoted()) {
            for (const char letter : *quoted) all.push_back(piece_of({letter}));
        } else if (const auto letters = lexer.take_class()) {
            all.push_back(piece_of(*letters));
            if (lexer.take("{")) all.back().length = lexer.inside("}", [&] { return parse_range(lexer); });
        } else {
            return all;
        }
    }
}

Domain real_domain(Lexer& lexer) {
    Domain real{.kind = Domain::Kind::real, .range = bounds(lexer)};
    if (!lexer.take(",")) lexer.expected(say("a comma and the digits after the point", "쉼표와 소수점 아래 자릿수"));
    const std::size_t begin = lexer.start();
    const auto places = lexer.take_number();
    if (!places || places->places > 0 || places->units > most_places)
        lexer.fail(begin, say("a real has 0 to {} digits after the point", "소수점 아래 자릿수는 0 이상 {} 이하입니다",
                              most_places));
    real.places = static_cast<int>(places->units);
    return real;
}

Domain domain(Lexer& lexer) {
    if (lexer.take("{"))
        return {.kind = Domain::Kind::set, .members = lexer.inside("}", [&] { return parse_values(lexer); })};
    if (lexer.take("real(")) return lexer.inside(")", [&] { return real_domain(lexer); });
    if (auto text = pieces(lexer); !text.empty()) return {.kind = Domain::Kind::text, .pieces = std::move(text)};
    return {.range = bounds(lexer)};
}

std::optional<std::string> literal(Lexer& lexer) {
    if (auto text = lexer.take_quoted()) return text;
    const std::size_t begin = lexer.start();
    const int sign = lexer.take("-") ? -1 : 1;
    const auto number = lexer.take_number();
    if (number && number->places == 0) return to_text({sign * number->units});
    lexer.go_to(begin);
    return std::nullopt;
}

Item item(Lexer& lexer) {
    Item item;
    lexer.go_to(item.where.begin = lexer.start());
    lexer.tight = true;
    if (auto text = literal(lexer)) {
        item.literal = std::move(*text);
        item.domain.where = {item.where.begin, lexer.offset()};
    } else if (auto name = lexer.take_name()) {
        item.name = std::move(*name);
        if (lexer.take("[")) item.count = lexer.inside("]", [&] { return parse_value(lexer); });
        if (!lexer.take(":")) lexer.expected(say("`:` and a range", "`:`과 범위"));
        const std::size_t begin = lexer.offset();
        item.domain = domain(lexer);
        item.domain.where = {begin, lexer.offset()};
    } else {
        lexer.expected(say("an item such as `n:1..100`", "`n:1..100` 같은 항목"));
    }
    item.where.end = lexer.offset();
    if (!lexer.at_statement_end() && lexer.peek() != ' ' && lexer.peek() != '\t')
        lexer.expected(say("a space before the next item", "다음 항목 앞의 공백"));
    lexer.tight = false;
    return item;
}

Block block(Lexer& lexer) {
    const Lexer::Nested nested(lexer);
    const std::size_t opening = lexer.start();
    if (!lexer.take("{")) lexer.expected(verbatim("`{`"));
    Block body = statements(lexer);
    if (!lexer.take("}"))
        lexer.fail(opening, say("this `{{` is never closed", "이 `{{`에 짝이 되는 닫는 중괄호가 없습니다"),
                   say("add `}}` where the block ends", "블록이 끝나는 곳에 `}}`를 넣으세요"));
    return body;
}

void until(Lexer& lexer, Statement& loop) {
    if (!lexer.take_keyword("until")) lexer.expected(verbatim("`until`"));
    if (lexer.take_keyword("eof")) {
        loop.until = Statement::Until::eof;
    } else if (lexer.take_keyword("blank")) {
        loop.until = Statement::Until::blank;
    } else if (auto line = lexer.take_quoted()) {
        loop.until = Statement::Until::line;
        loop.closing_line = std::move(*line);
    } else {
        lexer.expected(say("`eof`, `blank` or a line in quotes", "`eof`, `blank` 또는 따옴표로 감싼 줄"));
    }
}

Statement repeat(Lexer& lexer) {
    Statement loop{.kind = Statement::Kind::repeat, .passes = parse_range(lexer)};
    if (!loop.passes.single) until(lexer, loop);
    if (lexer.take_keyword("as")) {
        const std::size_t begin = lexer.start();
        const auto name = lexer.take_name();
        if (!name) lexer.expected(say("a name for the pass number", "반복 번호의 이름"));
        loop.pass_name = Expr{.op = Op::name, .where = {begin, lexer.offset()}, .text = *name};
    }
    loop.blocks.push_back(block(lexer));
    return loop;
}

Statement either(Lexer& lexer) {
    Statement choice{.kind = Statement::Kind::either};
    std::size_t end = 0;
    do {
        choice.blocks.push_back(block(lexer));
        end = lexer.offset();
        lexer.skip_gaps("");
    } while (lexer.take_keyword("or"));
    lexer.go_to(end);
    return choice;
}

Statement statement(Lexer& lexer) {
    if (lexer.take_keyword("repeat")) return repeat(lexer);
    if (lexer.take_keyword("either")) return either(lexer);
    if (lexer.take_keyword("require")) return {.kind = Statement::Kind::require, .condition = parse_condition(lexer)};
    Statement line;
    if (!lexer.take_keyword("blank"))
        while (!lexer.at_statement_end()) line.items.push_back(item(lexer));
    return line;
}

Block statements(Lexer& lexer) {
    Block all;
    for (lexer.skip_gaps(";"); !lexer.at_end() && lexer.peek() != '}'; lexer.skip_gaps(";")) {
        const std::size_t begin = lexer.start();
        all.push_back(statement(lexer));
        all.back().where = {begin, lexer.offset()};
        if (!lexer.at_statement_end()) lexer.expected(say("`;` or a new line", "`;` 또는 줄 바꿈"));
    }
    return all;
}

} // namespace

Spec parse(std::string_view text, std::string origin) {
    if (text.size() > most_spec_bytes)
        throw Error(say("{}: a spec may hold {} KB at most", "{}: 명세는 {} KB를 넘을 수 없습니다", visible(origin),
                        most_spec_bytes >> 10));
    const auto syntax = std::make_shared<Syntax>(Syntax{std::move(origin), std::string(text)});
    if (!contains(text, '\n')) std::ranges::replace(syntax->text, '\r', '\n');
    Lexer lexer(*syntax);
    syntax->body = statements(lexer);
    if (!lexer.at_end())
        lexer.fail(lexer.start(), say("this `}}` closes nothing", "이 `}}`에 짝이 되는 여는 중괄호가 없습니다"),
                   say("remove it, or add the `{{` that is missing", "지우거나, 빠진 `{{`를 넣으세요"));
    if (syntax->body.empty())
        lexer.fail(0, say("the spec is empty", "명세가 비어 있습니다"),
                   say("describe each line of the input, as in `n:1..100; a[n]:1..1e9`",
                       "`n:1..100; a[n]:1..1e9`처럼 입력의 각 줄을 적으세요"));
    check(*syntax);
    return syntax;
}

} // namespace puri::spec
