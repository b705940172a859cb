// Drafts a spec from the examples of a function.

#include "problem/examples.hpp"
#include "spec/infer.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace puri::problem {
namespace {

using functions::Value;
using Kind = Value::Kind;
using Numbers = std::vector<std::int64_t>;

/// All that the examples hold for one parameter.
struct Column {
    std::string name;
    std::vector<const Value*> values;          ///< Those that are no lists.
    std::vector<std::vector<Numbers>> lengths; ///< Of the lists, by depth and then by example.

    void add(const Value& value, std::size_t example, std::size_t examples, std::size_t depth = 0) {
        if (value.kind != Kind::list) {
            values.push_back(&value);
            return;
        }
        if (lengths.size() == depth) lengths.emplace_back(examples);
        lengths[depth][example].push_back(std::ssize(value.items));
        for (const Value& item : value.items) add(item, example, examples, depth + 1);
    }

    bool all_are(Kind kind) const {
        return std::ranges::all_of(values, [&](const Value* value) { return value->kind == kind; });
    }
};

Error cannot_draft(const Column& column, const Message& why) {
    return Error(say("the parameter {} {}", "매개변수 {}: {}", visible(column.name), why));
}

/// Widened to round numbers.
std::string range_of(const Numbers& seen) {
    const auto [least, most] = std::ranges::minmax(seen.empty() ? Numbers{1} : seen);
    if (least == 0 && most == 1 && seen.size() > 4) return "0..1";
    const auto rounded = [](std::int64_t size) {
        std::int64_t bound = 10;
        while (bound < size && bound <= spec::greatest_value / 10) bound *= 10;
        return std::max(bound, size);
    };
    return fmt::format("{}..{}", least < 0 ? -rounded(-(least + 1) + 1) : std::min<std::int64_t>(least, 1),
                       rounded(most));
}

std::string text_domain(const Column& column) {
    std::set<char> seen;
    Numbers lengths;
    for (const Value* value : column.values) {
        seen.insert(value->text.begin(), value->text.end());
        lengths.push_back(std::ssize(value->text));
    }
    if (!seen.empty() && (*seen.begin() < ' ' || *seen.rbegin() > '~'))
        throw cannot_draft(column, say("holds text that is not printable ASCII", "ASCII 밖의 문자가 있습니다"));
    std::string letters = seen.empty() ? "a-z" : "";
    const bool are_few = seen.size() <= 4; // Then they may well be all that there are, as in "LRUD".
    for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
        const auto is_inside = [&](char c) { return c >= range[0] && c <= range[2]; };
        if (are_few || std::ranges::none_of(seen, is_inside)) continue;
        std::erase_if(seen, is_inside);
        letters += range;
    }
    for (const char c : seen) letters.append(contains("\\]-[", c) ? "\\" : "").push_back(c);
    const bool one_letter = std::ranges::count(lengths, 1) == std::ssize(lengths);
    return fmt::format("[{}]{}", letters, one_letter ? "" : "{" + range_of(lengths) + "}");
}

std::string domain_of(const Column& column) {
    if (!column.values.empty() && column.all_are(Kind::truth)) return R"({"true","false"})";
    if (!column.values.empty() && column.all_are(Kind::text)) return text_domain(column);
    Numbers numbers;
    for (const Value* value : column.values) {
        const auto number = value->kind == Kind::integer ? spec::parse_integer(value->text) : std::nullopt;
        if (!number && value->kind != Kind::real)
            throw cannot_draft(column, say("holds values of several kinds", "여러 종류의 값이 섞여 있습니다"));
        const double real = number ? 0 : std::clamp(std::strtod(value->text.c_str(), nullptr), -1e9, 1e9);
        numbers.push_back(number.value_or(static_cast<std::int64_t>(std::floor(real))));
        if (!number) numbers.push_back(numbers.back() + 1);
    }
    return column.all_are(Kind::integer) ? range_of(numbers) : fmt::format("real({},6)", range_of(numbers));
}

class Draft {
public:
    explicit Draft(Lang lang)
        : mark_(say("  {} from the examples", "  {} 예제만 보고 정함", spec::guess_mark()).in(lang)) {}

    void add(const Column& column) {
        const std::string domain = domain_of(column);
        if (column.lengths.empty() && column.all_are(Kind::integer)) {
            std::vector<Numbers>& own = counts_.emplace_back(column.name, std::vector<Numbers>()).second;
            for (const Value* value : column.values) own.push_back({*spec::parse_integer(value->text)});
        }
        // Text that may be empty or hold a space needs a line of its own.
        const bool needs_line = std::ranges::any_of(
            column.values, [](const Value* value) { return value->text.empty() || contains(value->text, ' '); });
        std::vector<std::string> counts(column.lengths.size());
        std::vector<std::string> inner_lines(column.lengths.size());
        for (std::size_t depth = 0; depth < column.lengths.size(); ++depth)
            counts[depth] = count_for(column, depth, inner_lines[depth]);
        const std::size_t repeats = counts.size() - (counts.empty() || needs_line ? 0 : 1);
        for (std::size_t depth = 0; depth < counts.size(); ++depth) {
            if (!inner_lines[depth].empty()) add_line(depth, inner_lines[depth] + mark_);
            if (depth < repeats) add_line(depth, fmt::format("repeat {} {{", counts[depth]));
        }
        const std::string size = repeats < counts.size() ? '[' + counts.back() + ']' : "";
        add_line(repeats,
                 fmt::format("{}{}:{}{}", column.name, size, domain, column.all_are(Kind::truth) ? "" : mark_));
        for (std::size_t depth = repeats; depth > 0; --depth) add_line(depth - 1, "}");
    }

    std::string text;

private:
    void add_line(std::size_t depth, const std::string& line) {
        text.append(2 * depth, ' ').append(line).push_back('\n');
    }

    /// What gives the length of the lists at one depth. One that differs from list to list is declared in `inner_line`.
    std::string count_for(const Column& column, std::size_t depth, std::string& inner_line) {
        std::vector<Numbers> lengths = column.lengths[depth];
        Numbers all;
        for (Numbers& own : lengths) {
            all.insert(all.end(), own.begin(), own.end());
            own.erase(std::ranges::unique(own).begin(), own.end());
        }
        if (const auto same = std::ranges::find(counts_, lengths, &Count::second); same != counts_.end())
            return same->first;
        const bool is_tuple = depth > 0 && all.size() > 1 && std::ranges::count(all, all[0]) == std::ssize(all);
        if (is_tuple) return std::to_string(all[0]);
        std::string name = column.name + (depth == 0   ? "_count"
                                          : depth == 1 ? "_width"
                                                       : fmt::format("_size{}", depth));
        const std::string line = name + ':' + range_of(all);
        if (std::ranges::any_of(lengths, [](const Numbers& own) { return own.size() > 1; })) {
            inner_line = line;
        } else {
            add_line(0, line + mark_);
            counts_.emplace_back(name, lengths);
        }
        return name;
    }

    using Count = std::pair<std::string, std::vector<Numbers>>; ///< A name, and its value in each example.

    std::string mark_;
    std::vector<Count> counts_;
};

} // namespace

std::string draft_spec(const Examples& examples, Lang lang) {
    std::vector<Column> columns;
    for (std::size_t place = 0; place < examples.parameters.size(); ++place) {
        Column& column = columns.emplace_back(Column{examples.parameters[place]});
        for (std::size_t row = 0; row < examples.rows.size(); ++row)
            column.add(examples.rows[row].arguments[place].value, row, examples.rows.size());
    }
    // Numbers come first, since one of them may count a list.
    Draft draft(lang);
    for (const bool lists : {false, true})
        for (const Column& column : columns)
            if (column.lengths.empty() != lists) draft.add(column);
    spec::parse(draft.text, std::string(examples_name));
    return draft.text;
}

} // namespace puri::problem
