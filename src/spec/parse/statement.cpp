#include "spec/parse/check.hpp"
#include "spec/parse/expression.hpp"
#include "spec/parse/pieces.hpp"
#include "spec/spec.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::spec {
namespace {

Block statements(Lexer& lexer);

Domain real_domain(Lexer& lexer) {
    Domain real{.kind = Domain::Kind::real, .range = parse_bounds(lexer)};
    if (!lexer.take(",")) lexer.expected(say("a comma and the digits after the point", "쉼표와 소수점 아래 자릿수"));
    const std::size_t begin = lexer.start();
    const auto places = lexer.take_number();
    if (!places || places->places > 0 || places->units > most_places)
        lexer.fail(begin, say("a real has 0 to {} digits after the point", "소수점 아래 자릿수는 0 이상 {} 이하입니다",
                              most_places));
    real.places = static_cast<int>(places->units);
    return real;
}

Domain text_domain(Lexer& lexer) {
    const std::size_t begin = lexer.start();
    Domain text{.kind = Domain::Kind::text, .pieces = parse_pieces(lexer)};
    // A function would get a string where its author most likely means a number.
    if (text.pieces.size() == 1 && text.pieces[0].kind == Piece::Kind::number && text.pieces[0].width == 0)
        lexer.fail(
            begin,
            say("a range in brackets is a number inside text, and there is no other text here",
                "괄호 안의 범위는 문자열 속의 수를 뜻하는데, 여기에는 다른 문자열이 없습니다"),
            say(R"x(write a number as `n:1..9`, a time as `t:(0..23)":"(00..59)`, and digits as `s:((1..9))`)x",
                R"x(수는 `n:1..9`, 시각은 `t:(0..23)":"(00..59)`, 숫자만 있는 문자열은 `s:((1..9))`처럼 쓰세요)x"));
    return text;
}

Domain domain(Lexer& lexer) {
    const std::size_t begin = lexer.start();
    if (lexer.take("{")) {
        Domain set{.kind = Domain::Kind::set, .members = lexer.inside("}", [&] { return parse_values(lexer); })};
        if (set.members[0].op != Op::text || (!starts_piece(lexer) && lexer.peek() != '{')) return set;
        lexer.go_to(begin); // The words are only the start of a longer text.
    }
    if (lexer.take("real(")) return lexer.inside(")", [&] { return real_domain(lexer); });
    return starts_piece(lexer) ? text_domain(lexer) : Domain{.range = parse_bounds(lexer)};
}

/// Reads `n,0..9` of `binary_tree(n,0..9)`.
Item as_binary_tree(Lexer& lexer, Item tree) {
    if (tree.count)
        lexer.fail(tree.where.begin, say("an array cannot hold trees", "배열에는 트리를 넣을 수 없습니다"),
                   say("put the tree in a repeat", "트리를 repeat 안에 넣으세요"));
    tree.form = Item::Form::tree_values;
    tree.count = parse_value(lexer);
    if (!lexer.take(","))
        lexer.fail(
            lexer.start(),
            say("a binary tree takes its number of nodes, and the range of their values",
                "이진 트리에는 노드의 개수와 값의 범위가 필요합니다"),
            say("write `n:0..100; root:binary_tree(n,0..9)`", "`n:0..100; root:binary_tree(n,0..9)`처럼 쓰세요"));
    const std::size_t begin = lexer.start();
    tree.domain = {.range = parse_bounds(lexer)};
    tree.domain.where = {begin, lexer.offset()};
    return tree;
}

/// Its name is one that no expression can use.
Item depths_of(const Item& tree) {
    const Domain any_depth{.range = {Expr{}, Expr{.number = {greatest_value}}}};
    return {"depth of " + tree.name, tree.where, tree.count, any_depth, Item::Form::tree_depths};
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
        if (lexer.take("binary_tree(")) {
            item = lexer.inside(")", [&] { return as_binary_tree(lexer, item); });
        } else {
            item.domain = domain(lexer);
            item.domain.where = {begin, lexer.offset()};
        }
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

/// Takes `as NAME`, if that comes next.
std::optional<Expr> name_after_as(Lexer& lexer) {
    if (!lexer.take_keyword("as")) return std::nullopt;
    const std::size_t begin = lexer.start();
    const auto name = lexer.take_name();
    if (!name) lexer.expected(say("a name", "이름"));
    return Expr{.op = Op::name, .where = {begin, lexer.offset()}, .text = *name};
}

Statement repeat(Lexer& lexer) {
    Statement loop{.kind = Statement::Kind::repeat, .passes = parse_range(lexer)};
    if (!loop.passes.single) until(lexer, loop);
    loop.as_name = name_after_as(lexer);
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

Statement adjacency(Lexer& lexer) {
    Statement lists{.kind = Statement::Kind::adjacency, .condition = parse_value(lexer)};
    lists.as_name = name_after_as(lexer);
    if (!lists.as_name || lists.condition.op != Op::call || lists.condition.args.size() != 2)
        lexer.fail(lists.condition.where.begin,
                   say("adjacency lists take the two ends of the edges, and a parameter's name",
                       "인접 리스트에는 간선의 두 끝점과 매개변수 이름이 필요합니다"),
                   say("write `undirected(u, v) as graph`", "`undirected(u, v) as graph`처럼 쓰세요"));
    return lists;
}

Statement line_of_items(Lexer& lexer) {
    Statement line;
    while (!lexer.at_statement_end() && !line.as_name) {
        line.items.push_back(item(lexer));
        if (line.items.back().form == Item::Form::tree_values) line.items.push_back(depths_of(line.items.back()));
        line.as_name = name_after_as(lexer);
    }
    return line;
}

Statement statement(Lexer& lexer) {
    if (lexer.take_keyword("repeat")) return repeat(lexer);
    if (lexer.take_keyword("either")) return either(lexer);
    if (lexer.take_keyword("require")) return {.kind = Statement::Kind::require, .condition = parse_condition(lexer)};
    if (lexer.take_keyword("blank")) return {};
    const std::size_t begin = lexer.start();
    const bool is_adjacency = lexer.take("directed(") || lexer.take("undirected(");
    lexer.go_to(begin);
    return is_adjacency ? adjacency(lexer) : line_of_items(lexer);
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
