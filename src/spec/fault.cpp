#include "spec/fault.hpp"

#include "spec/domain.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <array>

namespace puri::spec {
namespace {

std::string shown(std::string_view token) {
    const std::string text = visible_head(token, 40);
    return parse_decimal(token) ? text : '"' + text + '"';
}

std::string head_of(Walk& walk, const Statement& loop) {
    const Range& passes = loop.passes;
    return walk.syntax().quote({passes.low.where.begin, passes.high.where.end}) +
           values_behind(walk, std::array{&passes.low, &passes.high});
}

} // namespace

std::string label(const Walk& walk, const Item& item) {
    if (item.name.empty()) return shown(item.literal);
    std::string name = item.name;
    for (const FieldId loop : walk.field(item.field).loops)
        if (loop != root) name += fmt::format("[{}]", walk.span(loop).size());
    return item.count && item.form == Item::Form::plain ? fmt::format("{}[{}]", name, walk.span(item.field).size() + 1)
                                                        : name;
}

Message wrong_value(Walk& walk, const Item& item, std::string_view token) {
    if (item.name.empty())
        return say("found {}, expected {}", "{} 대신 {} 값이 와야 합니다", shown(token), shown(item.literal));
    const Domain& domain = item.domain;
    Message found = verbatim(shown(token));
    if (domain.kind == Domain::Kind::text && !domain.is_compound() &&
        !lengths_of(walk, domain).holds(std::ssize(token)))
        found += say(" (length {})", " (길이 {})", count_characters(token));
    return say("{} is {}, expected {}{}", "{} 값이 {}입니다. 허용 범위: {}{}", label(walk, item), found,
               walk.syntax().quote(domain.where), values_behind(walk, domain.expressions()));
}

Message not_a_tree(const Walk& walk, const Item& item, std::string_view token) {
    return say("{} is {}, expected a binary tree level by level, such as [4,2,7,null,3]",
               "{} 값이 {}입니다. [4,2,7,null,3]처럼 레벨 순서로 적은 이진 트리가 와야 합니다", label(walk, item),
               shown(token));
}

Message wrong_node_count(Walk& walk, const Item& item, std::size_t nodes) {
    return say("{} has {} nodes, expected {}{}", "{}의 노드가 {}개입니다. 필요한 개수: {}{}", label(walk, item), nodes,
               walk.syntax().quote(item.count->where), values_behind(walk, std::array{&*item.count}));
}

Message wrong_node(Walk& walk, const Item& item, std::int64_t value) {
    return say("{} holds {}, expected {}{}", "{}에 {} 값이 있습니다. 허용 범위: {}{}", label(walk, item), value,
               walk.syntax().quote(item.domain.where), values_behind(walk, item.domain.expressions()));
}

Message broken_condition(Walk& walk, const Expr& condition) {
    return say("`{}` does not hold{}", "`{}` 조건을 만족하지 않습니다{}", walk.syntax().quote(condition.where),
               values_behind(walk, std::array{&condition}));
}

Message input_ends_before(const std::string& label) {
    return say("the input ends before {}", "{} 값을 읽기 전에 입력이 끝났습니다", label);
}

Message line_ends_before(const std::string& label) {
    return say("the line ends before {}", "{} 값을 읽기 전에 줄이 끝났습니다", label);
}

Message stray_space_before(const std::string& label) {
    return say("a stray space before {}", "{} 앞에 불필요한 공백이 있습니다", label);
}

Message extra_word(Walk& walk, const Statement& line, std::string_view word) {
    if (word.empty())
        return say("a stray space after the line's last value", "줄의 마지막 값 뒤에 불필요한 공백이 있습니다");
    const Item& last = line.items.back();
    return say("{} is one value too many: the line ends with `{}`{}", "{} 값이 남습니다. 이 줄의 마지막 항목: `{}`{}",
               shown(word), walk.syntax().quote(last.where),
               last.count ? values_behind(walk, std::array{&*last.count}) : "");
}

Message extra_line() {
    return say("the spec describes no such line: expected the end of the input",
               "명세에 없는 줄입니다. 입력이 여기서 끝나야 합니다");
}

Message no_closing_line(const Statement& loop) {
    return say("the input ends before its closing line \"{}\"", "끝을 알리는 줄(\"{}\") 없이 입력이 끝났습니다",
               loop.closing_line);
}

Message too_few_passes(Walk& walk, const Statement& loop, std::int64_t passes) {
    return say("the repeat ends after {} passes, expected {}", "반복이 {}번 만에 끝났습니다. 허용 범위: {}", passes,
               head_of(walk, loop));
}

Message too_many_passes(Walk& walk, const Statement& loop) {
    return say("this line starts one pass too many, expected {}", "이 줄부터 반복 횟수를 넘습니다. 허용 범위: {}",
               head_of(walk, loop));
}

Message input_advice(std::string_view input, std::size_t offset) {
    const std::string_view word = input.substr(offset, input.find_first_of(" \n", offset) - offset);
    if (contains(word, "\u00a0"))
        return say("\\u00a0 is a no-break space, common in pasted text; retype it as a plain space",
                   "\\u00a0은 붙여 넣은 글에 흔한 특수 공백(no-break space)입니다. 보통 공백으로 바꾸세요");
    if (contains(word, "\r") && !contains(input, '\n'))
        return say("the lines end in CR alone; save the file with LF or CRLF",
                   "줄이 CR로만 끝납니다. LF나 CRLF로 저장하세요");
    if (!word.starts_with('[') && (contains(word, ",") || contains(word, ";")))
        return say("a judge's input has spaces between values, not commas or semicolons",
                   "채점 입력의 값은 쉼표나 세미콜론이 아니라 공백으로 구분합니다");
    return {};
}

} // namespace puri::spec
