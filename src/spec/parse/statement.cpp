#include "spec/parse/check.hpp"
#include "spec/parse/expression.hpp"
#include "spec/spec.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::spec {
namespace {

Block statements(Scanner& scanner);

Range bounds(Scanner& scanner) {
    Range range = parse_range(scanner);
    if (range.single) scanner.expected(say("`..` and the greatest value", "`..`과 최댓값"));
    return range;
}

Piece piece_of(std::string letters) {
    const Expr one{.number = {1}};
    Piece piece{std::move(letters), {}, {one, one, true}};
    for (const char letter : piece.letters) piece.allows.set(static_cast<unsigned char>(letter));
    return piece;
}

std::vector<Piece> pieces(Scanner& scanner) {
    std::vector<Piece> all;
    while (true) {
        if (const auto quoted = scanner.take_quoted()) {
            for (const char letter : *quoted) all.push_back(piece_of({letter}));
        } else if (const auto letters = scanner.take_class()) {
            all.push_back(piece_of(*letters));
            if (scanner.take("{")) all.back().length = scanner.inside("}", [&] { return parse_range(scanner); });
        } else {
            return all;
        }
    }
}

Domain real_domain(Scanner& scanner) {
    Domain real{.kind = Domain::Kind::real, .range = bounds(scanner)};
    if (!scanner.take(","))
        scanner.expected(say("a comma and the digits after the point", "쉼표와 소수점 아래 자릿수"));
    const std::size_t begin = scanner.start();
    const auto places = scanner.take_number();
    if (!places || places->places > 0 || places->units > most_places)
        scanner.fail(begin, say("a real has 0 to {} digits after the point",
                                "소수점 아래 자릿수는 0 이상 {} 이하입니다", most_places));
    real.places = static_cast<int>(places->units);
    return real;
}

Domain domain(Scanner& scanner) {
    if (scanner.take("{"))
        return {.kind = Domain::Kind::set, .members = scanner.inside("}", [&] { return parse_values(scanner); })};
    if (scanner.take("real(")) return scanner.inside(")", [&] { return real_domain(scanner); });
    if (auto text = pieces(scanner); !text.empty()) return {.kind = Domain::Kind::text, .pieces = std::move(text)};
    return {.range = bounds(scanner)};
}

std::optional<std::string> literal(Scanner& scanner) {
    if (auto text = scanner.take_quoted()) return text;
    const std::size_t begin = scanner.start();
    const int sign = scanner.take("-") ? -1 : 1;
    const auto number = scanner.take_number();
    if (number && number->places == 0) return to_text({sign * number->units});
    scanner.go_to(begin);
    return std::nullopt;
}

Item item(Scanner& scanner) {
    Item item;
    scanner.go_to(item.where.begin = scanner.start());
    scanner.tight = true;
    if (auto text = literal(scanner)) {
        item.literal = std::move(*text);
        item.domain.where = {item.where.begin, scanner.offset()};
    } else if (auto name = scanner.take_name()) {
        item.name = std::move(*name);
        if (scanner.take("[")) item.count = scanner.inside("]", [&] { return parse_value(scanner); });
        if (!scanner.take(":")) scanner.expected(say("`:` and a range", "`:`과 범위"));
        const std::size_t begin = scanner.offset();
        item.domain = domain(scanner);
        item.domain.where = {begin, scanner.offset()};
    } else {
        scanner.expected(say("an item such as `n:1..100`", "`n:1..100` 같은 항목"));
    }
    item.where.end = scanner.offset();
    if (!scanner.at_statement_end() && scanner.peek() != ' ' && scanner.peek() != '\t')
        scanner.expected(say("a space before the next item", "다음 항목 앞의 공백"));
    scanner.tight = false;
    return item;
}

Block block(Scanner& scanner) {
    const Scanner::Nested nested(scanner);
    const std::size_t opening = scanner.start();
    if (!scanner.take("{")) scanner.expected(verbatim("`{`"));
    Block body = statements(scanner);
    if (!scanner.take("}"))
        scanner.fail(opening, say("this `{{` is never closed", "이 `{{`에 짝이 되는 닫는 중괄호가 없습니다"),
                     say("add `}}` where the block ends", "블록이 끝나는 곳에 `}}`를 넣으세요"));
    return body;
}

void until(Scanner& scanner, Statement& loop) {
    if (!scanner.take_keyword("until")) scanner.expected(verbatim("`until`"));
    if (scanner.take_keyword("eof")) {
        loop.until = Statement::Until::eof;
    } else if (scanner.take_keyword("blank")) {
        loop.until = Statement::Until::blank;
    } else if (auto line = scanner.take_quoted()) {
        loop.until = Statement::Until::line;
        loop.closing_line = std::move(*line);
    } else {
        scanner.expected(say("`eof`, `blank` or a line in quotes", "`eof`, `blank` 또는 따옴표로 감싼 줄"));
    }
}

Statement repeat(Scanner& scanner) {
    Statement loop{.kind = Statement::Kind::repeat, .passes = parse_range(scanner)};
    if (!loop.passes.single) until(scanner, loop);
    if (scanner.take_keyword("as")) {
        const std::size_t begin = scanner.start();
        const auto name = scanner.take_name();
        if (!name) scanner.expected(say("a name for the pass number", "반복 번호의 이름"));
        loop.pass_name = Expr{.op = Op::name, .where = {begin, scanner.offset()}, .text = *name};
    }
    loop.blocks.push_back(block(scanner));
    return loop;
}

Statement either(Scanner& scanner) {
    Statement choice{.kind = Statement::Kind::either};
    std::size_t end = 0;
    do {
        choice.blocks.push_back(block(scanner));
        end = scanner.offset();
        scanner.skip_gaps("");
    } while (scanner.take_keyword("or"));
    scanner.go_to(end);
    return choice;
}

Statement statement(Scanner& scanner) {
    if (scanner.take_keyword("repeat")) return repeat(scanner);
    if (scanner.take_keyword("either")) return either(scanner);
    if (scanner.take_keyword("require"))
        return {.kind = Statement::Kind::require, .condition = parse_condition(scanner)};
    Statement line;
    if (!scanner.take_keyword("blank"))
        while (!scanner.at_statement_end()) line.items.push_back(item(scanner));
    return line;
}

Block statements(Scanner& scanner) {
    Block all;
    for (scanner.skip_gaps(";"); !scanner.at_end() && scanner.peek() != '}'; scanner.skip_gaps(";")) {
        const std::size_t begin = scanner.start();
        all.push_back(statement(scanner));
        all.back().where = {begin, scanner.offset()};
        if (!scanner.at_statement_end()) scanner.expected(say("`;` or a new line", "`;` 또는 줄 바꿈"));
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
    Scanner scanner(*syntax);
    syntax->body = statements(scanner);
    if (!scanner.at_end())
        scanner.fail(scanner.start(), say("this `}}` closes nothing", "이 `}}`에 짝이 되는 여는 중괄호가 없습니다"),
                     say("remove it, or add the `{{` that is missing", "지우거나, 빠진 `{{`를 넣으세요"));
    if (syntax->body.empty())
        scanner.fail(0, say("the spec is empty", "명세가 비어 있습니다"),
                     say("describe each line of the input, as in `n:1..100; a[n]:1..1e9`",
                         "`n:1..100; a[n]:1..1e9`처럼 입력의 각 줄을 적으세요"));
    check(*syntax);
    return syntax;
}

} // namespace puri::spec
