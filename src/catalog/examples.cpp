#include "catalog/examples.hpp"

#include "catalog/listing.hpp"
#include "run/calls/caller.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::catalog {
namespace {

constexpr std::size_t most_bytes = 1 << 20;
constexpr std::string_view separators = "\t|,; ";

std::vector<std::string> header_in(std::string_view line) {
    std::string spaced(line);
    std::ranges::replace_if(spaced, [](char c) { return contains(separators, c) || c == '`'; }, ' ');
    const auto words = split_words(spaced);
    const std::string last = words.size() > 1 ? lower_case(words.back()) : "";
    const bool is_header = last == "return" || last == "result" || last == "answer" || last == "output";
    return {words.begin(), is_header ? words.end() - 1 : words.begin()};
}

/// As in 1,000,000.
void join_thousands(run::Value& value) {
    const std::string& text = value.text;
    const std::size_t first = text.starts_with('-') ? 1 : 0;
    for (std::size_t at = first; at < text.size(); ++at)
        if ((text.size() - at) % 4 == 0 && at > first ? text[at] != ',' : text[at] < '0' || text[at] > '9') return;
    if (!contains(text, ',')) return;
    std::erase(value.text, ',');
    value.kind = run::Value::Kind::integer;
}

/// Takes a row from the start of `rest`. A list may go on over several lines.
class RowReader {
public:
    RowReader(const std::string& origin, std::string_view text, std::size_t offset)
        : origin_(origin), text_(text), rest_(text.substr(offset)) {}

    /// Goes past empty rows, and the rule under the header of a Markdown table. False at the end.
    bool finds_row() {
        while (!rest_.empty() && line().find_first_not_of(" \t\r|:-,;") == std::string_view::npos)
            rest_.remove_prefix(std::min(line().size() + 1, rest_.size()));
        return !rest_.empty();
    }

    Examples::Row take_row(const std::vector<std::string>& parameters) {
        stops_ = contains(line(), '\t') ? "\t\n" : line().starts_with('|') ? "|\n" : "|,; \n";
        Examples::Row row;
        row.arguments.reserve(parameters.size());
        for (const std::string& name : parameters) row.arguments.push_back({name, take_cell(verbatim(visible(name)))});
        row.result = take_cell(say("the result", "반환값"));
        skip_separators();
        if (!line().empty())
            throw Error(place(), say("this row has more values than the header has names",
                                     "이 행에는 머리글의 이름보다 값이 많습니다"));
        return row;
    }

private:
    std::string_view line() const { return rest_.substr(0, rest_.find('\n')); }
    Place place() const { return place_at(origin_, text_, text_.size() - rest_.size()); }

    void skip_separators() { rest_.remove_prefix(std::min(rest_.find_first_not_of("\t|,; \r"), rest_.size())); }

    /// A spreadsheet puts a cell that holds quotes between two more, and doubles those inside.
    std::optional<run::Value> take_quoted_cell() {
        const std::string_view cell = line().substr(0, line().find_first_of("\t\r"));
        if (!cell.starts_with(R"(""")") && !(cell.starts_with("\"[") && contains(cell, "\"\""))) return std::nullopt;
        std::size_t end = 1;
        while (end < cell.size() && (cell[end] != '"' || cell.substr(end).starts_with("\"\"")))
            end += cell[end] == '"' ? 2 : 1;
        const std::string inside = filled(cell.substr(1, end - 1), {{"\"\"", "\""}});
        std::string_view left = inside;
        auto value = run::take_value(left, "");
        if (!value || !left.empty() || end >= cell.size()) return std::nullopt;
        rest_.remove_prefix(end + 1);
        return value;
    }

    run::Value take_cell(const Message& name) {
        skip_separators();
        if (auto quoted = take_quoted_cell()) return std::move(*quoted);
        if (line().empty()) throw Error(place(), say("this row has no value for {}", "이 행에 {} 값이 없습니다", name));
        const bool is_bare = rest_.front() == '-' || (rest_.front() >= '0' && rest_.front() <= '9');
        auto value = run::take_value(rest_, stops_);
        if (!value)
            throw Error(place(), say("the value for {} is malformed here", "{} 값의 형식이 여기서 어긋납니다", name),
                        say("write it as 5, \"text\", true or [1, 2], with lists {} deep at most",
                            "5, \"text\", true, [1, 2]처럼 쓰세요. 리스트는 {}겹까지 됩니다", run::most_list_depth));
        if (is_bare) join_thousands(*value);
        return std::move(*value);
    }

    const std::string& origin_;
    std::string_view text_;
    std::string_view rest_;
    std::string_view stops_; ///< What ends a text without quotes.
};

} // namespace

std::optional<fs::path> examples_file_in(const fs::path& folder) {
    for (const fs::path& entry : entries_in(folder)) {
        const std::string name = lower_case(entry.filename().native());
        if (name == examples_name || name == std::string(examples_name) + ".txt") return entry;
    }
    return std::nullopt;
}

Examples parse_examples(const std::string& origin, std::string_view text) {
    const auto lines = split_lines(text);
    const auto header = std::ranges::find_if(lines, [](std::string_view line) { return !header_in(line).empty(); });
    if (header == lines.end())
        throw Error(say("{} has no header", "{}에 머리글이 없습니다", visible(origin)),
                    say("paste the whole table: its first row names the parameters, and then `return` or `result`",
                        "표 전체를 붙여 넣으세요. 첫 행에는 매개변수 이름과 `return` 또는 `result`가 있어야 합니다"));
    Examples examples{header_in(*header)};
    RowReader reader(origin, text, header->end() - text.begin());
    while (reader.finds_row()) examples.rows.push_back(reader.take_row(examples.parameters));
    if (examples.rows.empty())
        throw Error(
            say("{} has a header, and no example under it", "{}에 머리글만 있고 예제가 없습니다", visible(origin)));
    return examples;
}

Examples read_examples(const fs::path& file) {
    // A page keeps a run of spaces by making them no-break ones.
    return parse_examples(file, filled(read_text(file, most_bytes), {{"\u00a0", " "}, {"\r\n", "\n"}, {"\r", "\n"}}));
}

void add_examples(judge::Problem& problem, const Examples& examples) {
    if (!problem.call) problem.call = run::Function::usual_name;
    problem.parameters = examples.parameters;
    for (std::size_t number = 1; const auto& [arguments, result] : examples.rows)
        problem.tests.push_back({fmt::format("example {}", number++), judge::Content(judge::as_lines(arguments)),
                                 run::written(result) + '\n', true});
}

} // namespace puri::catalog
