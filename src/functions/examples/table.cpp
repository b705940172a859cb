// Examples in a table, as Programmers shows them.

#include "functions/examples/cursor.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace puri::functions {
namespace {

constexpr std::string_view separators = "\t|,; ";
constexpr std::string_view usual_result_names = "return result answer output";
constexpr std::string_view korean_result_names = "출력 결과 정답 반환값 리턴";
constexpr std::string_view numbering_names = "예제 번호 #";
constexpr std::string_view explanation_names = "설명 비고 explanation note";

struct Header {
    std::vector<std::string> parameters;
    bool numbered = false;  ///< The first column counts the examples.
    bool explained = false; ///< A column of prose follows the result.
};

std::vector<std::string> names_on(std::string_view line) {
    std::string spaced(line);
    std::ranges::replace_if(spaced, [](char c) { return contains(separators, c) || c == '`'; }, ' ');
    const auto words = split_words(spaced);
    return {words.begin(), words.end()};
}

bool names_the_result(std::string_view name) {
    return is_among(lower_case(name), usual_result_names) || is_among(name, korean_result_names);
}

/// The name in a heading such as `도시이름(cities)`. Empty if there is none.
std::string name_in_brackets(std::string_view heading) {
    if (!heading.ends_with(')') || !contains(heading, '(')) return "";
    heading.remove_suffix(1);
    heading.remove_prefix(heading.rfind('(') + 1);
    return std::string(is_parameter_name(heading) ? heading : "");
}

bool is_usual_header(std::string_view line) {
    const auto names = names_on(line);
    return names.size() > 1 && is_among(lower_case(names.back()), usual_result_names);
}

/// The header of a table that has a row for each parameter, and one example.
bool is_upright_header(std::string_view line) {
    const auto names = names_on(lower_case(line));
    return names.size() == 2 && is_among(names[0], "매개변수 parameter") && is_among(names[1], "값 value");
}

std::optional<Header> header_in(std::string_view line) {
    Header header{names_on(line)};
    auto& names = header.parameters;
    header.explained = names.size() > 2 && is_among(lower_case(names.back()), explanation_names);
    if (header.explained) names.pop_back();
    header.numbered = names.size() > 2 && is_among(names.front(), numbering_names);
    if (header.numbered) names.erase(names.begin());
    if (names.size() < 2) return std::nullopt;
    const bool has_result = names_the_result(names.back());
    names.pop_back();
    for (std::string& name : names) {
        if (std::string inside = name_in_brackets(name); !inside.empty())
            name = std::move(inside);
        else if (!is_usual_header(line) && !(has_result && is_parameter_name(name)))
            return std::nullopt;
    }
    return header;
}

/// As in 1,000,000. False for any other text.
bool join_thousands(Value& value) {
    const std::string& text = value.text;
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    for (std::size_t at = first; at < text.size(); ++at)
        if ((text.size() - at) % 4 == 0 && at > first ? text[at] != ',' : text[at] < '0' || text[at] > '9')
            return false;
    if (std::erase(value.text, ',') == 0) return false;
    value.kind = Value::Kind::integer;
    return true;
}

/// Reads what is under a header. A list may go on over several lines.
class TableReader {
public:
    TableReader(const std::string& origin, std::string_view text, std::string_view header) : cursor_(origin, text) {
        cursor_.rest = {header.end(), text.end()};
    }

    Examples take_rows(const Header& header) {
        Examples examples{header.parameters};
        while (finds_row()) {
            Examples::Row& row = examples.rows.emplace_back();
            if (header.numbered) skip_label();
            for (const std::string& name : header.parameters) row.arguments.push_back({name, take_cell(name)});
            row.result = take_cell("");
            if (header.explained)
                cursor_.skip_line();
            else
                expect_end_of_row();
        }
        settle_texts(examples);
        return examples;
    }

    Examples take_upright_tables() {
        Examples examples;
        std::vector<Argument> arguments;
        while (finds_row()) {
            if (is_upright_header(cursor_.line())) {
                cursor_.skip_line();
                continue;
            }
            const std::string name(skip_label());
            const bool is_first = examples.rows.empty();
            if (is_first && is_parameter_name(name) && !names_the_result(name)) examples.parameters.push_back(name);
            const bool wants_result = arguments.size() == examples.parameters.size();
            if (wants_result ? !names_the_result(name) : name != examples.parameters[arguments.size()])
                throw no_row_for(examples, arguments.size());
            if (wants_result)
                examples.rows.push_back({std::exchange(arguments, {}), take_cell("")});
            else
                arguments.push_back({name, take_cell(name)});
            expect_end_of_row();
        }
        if (!arguments.empty()) throw no_row_for(examples, arguments.size());
        settle_texts(examples);
        return examples;
    }

private:
    /// The result's column has an empty name.
    static Message called(const std::string& column) {
        return column.empty() ? say("the result", "반환값") : verbatim(visible(column));
    }

    Error no_row_for(const Examples& examples, std::size_t column) const {
        return Error(cursor_.place(cursor_.rest),
                     say("expected a row for {}", "{} 행이 있어야 합니다",
                         called(column < examples.parameters.size() ? examples.parameters[column] : "")));
    }

    /// Goes past empty rows, and Markdown's rules and fences. False at the end of the table.
    bool finds_row() {
        while (!cursor_.rest.empty() && cursor_.line().find_first_not_of(" \t|:-,;`") == std::string_view::npos)
            cursor_.skip_line();
        const std::string_view line = cursor_.line();
        stops_ = contains(line, '\t') ? "\t\n" : line.starts_with('|') ? "|\n" : "|,; \n";
        return !line.empty() && !line.starts_with("입출력 예 설명");
    }

    std::string_view skip_label() {
        cursor_.skip(separators);
        const std::string_view label = cursor_.rest.substr(0, cursor_.rest.find_first_of(stops_));
        cursor_.take(label);
        return label.substr(0, label.find_last_not_of(' ') + 1);
    }

    void expect_end_of_row() {
        cursor_.skip(separators);
        if (cursor_.line_is_over()) return;
        throw Error(cursor_.place(cursor_.rest), say("this row has more values than the header has names",
                                                     "이 행에는 머리글의 이름보다 값이 많습니다"));
    }

    /// A spreadsheet puts a cell that holds quotes between two more, and doubles those inside.
    std::optional<Value> take_quoted_cell() {
        if (!cursor_.rest.starts_with(R"(""")") && !cursor_.rest.starts_with("\"[")) return std::nullopt;
        const std::string_view cell = cursor_.rest.substr(0, cursor_.rest.find_first_of("\t\n"));
        if (!contains(cell, "\"\"")) return std::nullopt;
        std::size_t end = 1;
        while (end < cell.size() && (cell[end] != '"' || cell.substr(end).starts_with("\"\"")))
            end += cell[end] == '"' ? 2 : 1;
        const std::string inside = filled(cell.substr(1, end - 1), {{"\"\"", "\""}});
        std::string_view left = inside;
        auto value = take_value(left, "");
        if (!value || !left.empty() || end >= cell.size()) return std::nullopt;
        cursor_.rest.remove_prefix(end + 1);
        return value;
    }

    Value take_cell(const std::string& column) {
        cursor_.skip(separators);
        if (auto quoted = take_quoted_cell()) return std::move(*quoted);
        if (cursor_.line_is_over())
            throw Error(cursor_.place(cursor_.rest),
                        say("this row has no value for {}", "이 행에 {} 값이 없습니다", called(column)));
        Value value = cursor_.take_value(called(column), stops_);
        if (!cursor_.unquoted.empty() && join_thousands(value)) return value;
        for (const std::string_view word : cursor_.unquoted) {
            if (may_be_no_text(word))
                unclear_.emplace(column, word);
            else
                columns_of_text_.insert(column);
        }
        return value;
    }

    /// A parameter has one type. So `1500` and `1 500` are text where their column has other text without quotes.
    void settle_texts(Examples& examples) const {
        using Kind = Value::Kind;
        for (const auto& [column, word] : unclear_)
            if (!columns_of_text_.contains(column)) throw cursor_.unclear(word);
        for (Examples::Row& row : examples.rows)
            for (auto& [name, value] : row.arguments)
                if (columns_of_text_.contains(name) && (value.kind == Kind::integer || value.kind == Kind::real))
                    value.kind = Kind::text;
    }

    ExampleCursor cursor_;
    std::string_view stops_; ///< What ends a text without quotes in this row.
    std::map<std::string, std::string_view> unclear_;
    std::set<std::string> columns_of_text_;
};

} // namespace

Examples read_table_of_examples(const std::string& origin, std::string_view text) {
    const auto lines = split_lines(text);
    // The usual header comes first, since a title above it may look like one of the others.
    auto line = std::ranges::find_if(lines, is_usual_header);
    if (line == lines.end())
        line = std::ranges::find_if(lines,
                                    [](std::string_view each) { return is_upright_header(each) || header_in(each); });
    if (line == lines.end())
        throw Error(
            say("{} has no header, and no line `Input:`", "{}에 머리글도 `Input:` 줄도 없습니다", visible(origin)),
            say("paste the examples whole: a table's first row names the parameters, and then `return` or "
                "`result`",
                "예제 전체를 붙여 넣으세요. 표의 첫 행에는 매개변수 이름과 `return` 또는 `result`가 있어야 "
                "합니다"));
    TableReader reader(origin, text, *line);
    const auto header = header_in(*line);
    Examples examples = header ? reader.take_rows(*header) : reader.take_upright_tables();
    if (examples.rows.empty())
        throw Error(
            say("{} has a header, and no example under it", "{}에 머리글만 있고 예제가 없습니다", visible(origin)));
    return examples;
}

} // namespace puri::functions
