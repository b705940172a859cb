#include "spec/parse/advice.hpp"

#include "text/unicode.hpp"

#include <algorithm>
#include <regex>
#include <string>
#include <vector>

namespace puri::spec {
namespace {

/// A notation that people bring from statements and other languages.
struct Habit {
    Habit(const std::string& notation, Message words) : pattern(notation), advice(std::move(words)) {}

    std::regex pattern;
    Message advice; ///< $1 and so on stand for the pattern's groups.
};

Message write(const std::string& instead) {
    return say("write `{}`", "`{}`처럼 쓰세요", instead);
}

std::vector<Habit> habits() {
    const std::string value = R"((-?[\w^*+]+(?:-\w+)?))";
    const std::string name = R"(([A-Za-z_]\w*(?:\[[^\]]*\])?))";
    const std::string at_most = R"(\s*(?:<=|≤|≦)\s*)";
    const std::string head = R"(^(?!\s*require\b).*?)";
    return {
        {"\u00a0|\u3000", say("retype the spaces: one is a no-break or wide space, as pasted text often has",
                              "공백을 다시 입력하세요. 붙여 넣은 글에 흔한 특수 공백(no-break space)이 섞여 있습니다")},
        {"“|”|'", say("quote text with plain double quotes: \"push\"", "문자열은 큰따옴표로 감쌉니다: \"push\"")},
        {head + value + at_most + name + R"(\s*,\s*)" + name + at_most + value, write("$2:$1..$4 $3:$1..$4")},
        {head + value + at_most + name + at_most + value, write("$2:$1..$3")},
        {head + value + R"(\s*<\s*)" + name + R"(\s*<\s*)" + value, write("$2:$1+1..$3-1")},
        {head + name + at_most + value, write("$1:1..$2")},
        {R"(\d,\d\d\d\b)", say("write large numbers without commas: `200000`, `200_000` or `2e5`",
                               "큰 수는 쉼표 없이 `200000`, `200_000`, `2e5`처럼 씁니다")},
        {"≤|≥|≠|×", say("use `<=`, `>=`, `!=` and `*`", "`<=`, `>=`, `!=`, `*` 기호를 쓰세요")},
        {R"(&&|\|\|)", say("conditions are joined by `and` and `or`", "조건은 `and`와 `or`로 잇습니다")},
        {R"(\*\*|<<)", write("2^31")},
        {R"(^\s*require\b.*[^<>=!]=[^=])", say("equality is written `==`", "같다는 조건은 `==`로 씁니다")},
        {R"(//|/\*)", say("a comment starts with `#`", "주석은 `#`으로 시작합니다")},
        {R"(^\s*(?:for|while|loop|rep|Repeat|REPEAT)\b)", write("repeat n { ... }")},
        {R"(^\s*(?:assert|where|if|check|requires)\s+(.*\S))", write("require $1")},
        {R"(^\s*((?:distinct|permutation|prime|balanced|sorted|increasing|search_tree|simple|connected|tree|acyclic|sum|count)\(.*\S))",
         write("require $1")},
        {R"(^\s*repeat\s+until\s+(-?\d[\d -]*\d|-?\d))", write(R"(repeat 1..1000 until "$1" { ... })")},
        {R"(\buntil\s+(-?\d[\d -]*\d|-?\d))", write(R"(until "$1")")},
        {R"(\|)",
         say(R"(one of several words is `op:{{"add","pop"}}`; lines of several kinds are `either {{ ... }} or {{ ... }}`)",
             R"(여러 단어 중 하나는 `op:{{"add","pop"}}`, 종류가 여럿인 줄은 `either {{ ... }} or {{ ... }}`로 씁니다)")},
        {R"(^\s*repeat\s+until\s+(\S+))", write("repeat 1..1000 until $1 { ... }")},
        {R"(^\s*repeat\s+(\S+\.\.\S+)\s*(?:\{|$))", write("repeat $1 until eof { ... }")},
        {R"(^\s*repeat\s+([^\s.:]+)\s+until\s+(\S+))", write("repeat 1..$1 until $2 { ... }")},
        {R"(^\s*repeat\s+([^\s:]+)(?:\s+times)?:?\s*$)", write("repeat $1 { ... }")},
        {R"((\w+)\[(\w+)\]\[(\w+)\]:(\S+))", write("repeat $2 { $1[$3]:$4 }")},
        {R"((\w+):(\[[^\]]*\])[+*])", write("$1:$2{1..100}")},
        {R"((\w+):(\[[^\]]*\])\{(\w+),\s*(\w+)\})", write("$1:$2{$3..$4}")},
        {R"((\w+):\s*(?:tree|TreeNode|binary_tree|bst)\b)", write("n:0..100; $1:binary_tree(n,0..9)")},
        {R"(\)[+*](?:\s|$))",
         say("give the number of passes, as in `(...){{0..50}}`", "`(...){{0..50}}`처럼 반복 횟수를 적으세요")},
        {R"(\d\)[-:/,]\()", say(R"x(signs inside text go in quotes: `(00..23)":"(00..59)`)x",
                                R"x(문자열 속의 기호는 따옴표로 감쌉니다: `(00..23)":"(00..59)`)x")},
        {R"(\bas\s*$)", say("give the name of the function's parameter, as in `as point`",
                            "`as point`처럼 함수의 매개변수 이름을 적으세요")},
        {R"(:real\(([^,)]*)\))", write("real($1,6)")},
        {name + R"(:(\w+)-(\w+)(?:\s|$))", write("$1:$2..$3")},
        {name + R"(\s*(?::|=|\bin\b)\s*)" + value + R"(\s*(?:\.{2,3}|~|\bto\b)\s*)" + value + R"(,)",
         say("items are separated by spaces alone", "항목 사이에는 쉼표 없이 공백만 둡니다")},
        {name + R"((?:\s+:\s*|:\s+|\s*=\s*|\s+in\s+))" + value + R"(\s*(?:\.{2,3}|~|\bto\b)\s*)" + value,
         write("$1:$2..$3")},
        {name + ":" + value + R"((?:\s*(?:\.\.\.|~|\bto\b)\s*|\s+\.\.\s*|\.\.\s+))" + value, write("$1:$2..$3")},
        {R"(:\S+\s+[-+*/]\s|:\S*[-+*/]\s)",
         say("an item holds no space outside brackets: `1..n-1` or `1..(n - 1)`",
             "항목 안의 공백은 괄호 안에만 둘 수 있습니다: `1..n-1` 또는 `1..(n - 1)`")},
        {R"((\w+):\s*(?:str|string|text|word)\b)", write("$1:[a-z]{1..100}")},
        {name + R"(:\s*(?:int|long|integer)\b)", write("$1:1..100")},
        {name + R"(:(\d+)(?:\s|$))", say("write a range, `$1:1..$2`, or the one value, `$1:{{$2}}`",
                                         "범위는 `$1:1..$2`, 값 하나는 `$1:{{$2}}`처럼 씁니다")},
        {R"([^\x00-\x7f])", say("names are ASCII letters, digits and `_`; notes go after `#`",
                                "이름에는 영문자, 숫자, `_`만 쓸 수 있습니다. 설명은 `#` 뒤에 적으세요")},
        {R"(^(?!\s*(?:require|repeat|either|or)\b)\s*(?:[^\s:]+:\S+\s+)*)" + name + R"((?:\s|,|$))",
         say("each value needs its range, as in `$1:1..100`; a fixed word goes in quotes",
             "값마다 `$1:1..100`처럼 범위를 적습니다. 정해진 단어는 따옴표로 감쌉니다")},
    };
}

} // namespace

Message likely_advice(std::string_view spec, std::size_t offset) {
    constexpr std::size_t reach = 100; // Keeps the patterns' backtracking short.
    std::string_view before = spec.substr(0, offset);
    before.remove_prefix(std::max(before.find_last_of("\n;") + 1, offset - std::min(offset, reach)));
    const std::string_view after = spec.substr(offset, std::min(spec.find_first_of("\r\n;#", offset) - offset, reach));
    std::string statement = std::string(before) + std::string(after);
    if (const std::size_t opening = before.rfind("{ "); opening != std::string_view::npos)
        statement.erase(0, opening + 2);
    static const std::vector<Habit> known = habits();
    for (const auto& [pattern, advice] : known)
        if (std::smatch found; std::regex_search(statement, found, pattern))
            return {visible(found.format(advice.en)), visible(found.format(advice.ko))};
    return {};
}

Message long_number_advice() {
    return say("values are 64-bit; describe a longer number as text: `big:[1-9][0-9]{{0..99}}`",
               "값은 64비트까지입니다. 더 긴 수는 `big:[1-9][0-9]{{0..99}}`처럼 문자열로 적으세요");
}

} // namespace puri::spec
