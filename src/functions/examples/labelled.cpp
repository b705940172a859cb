// Examples as lines of `Input:` and `Output:`, as LeetCode shows them. All other lines are prose.

#include "functions/examples/cursor.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::functions {
namespace {

using Arguments = std::vector<Argument>;

/// Markdown adds stars and backticks.
constexpr std::string_view label_padding = " \t*`>";
constexpr std::string_view between_values = " \t\n,`";

bool all_items_are(const Value& list, Value::Kind kind) {
    return !list.items.empty() && std::ranges::all_of(list.items, [&](const Value& item) { return item.kind == kind; });
}

/// A list of the names of methods, and a list of the arguments of each.
bool are_operations(const Arguments& arguments) {
    return arguments.size() == 2 && arguments[0].name.empty() && arguments[1].name.empty() &&
           all_items_are(arguments[0].value, Value::Kind::text) && all_items_are(arguments[1].value, Value::Kind::list);
}

class LabelledReader {
public:
    LabelledReader(const std::string& origin, std::string_view text) : cursor_(origin, text) {}

    std::optional<Examples> take_examples() {
        Examples examples;
        std::vector<std::string_view> starts;
        for (; !cursor_.rest.empty(); cursor_.skip_line()) {
            const std::string_view start = cursor_.rest;
            if (take_label("input")) {
                starts.push_back(start);
                examples.rows.push_back({take_arguments()});
                take_output(examples.rows.back());
            } else if (!starts.empty() && take_label("output")) {
                if (starts_like_a_value())
                    throw Error(cursor_.place(start),
                                say("this `Output` has no `Input` before it", "이 `Output` 앞에 `Input`이 없습니다"));
                cursor_.rest = start;
            }
        }
        if (starts.empty()) return std::nullopt;
        examples.parameters = parameters_of(examples.rows);
        for (std::size_t row = 0; row < starts.size(); ++row)
            name_alike(examples.rows[row].arguments, examples.parameters, starts[row]);
        return examples;
    }

private:
    /// Takes the word, in any letter case, if a colon or the end of the line follows it.
    bool take_label(std::string_view word) {
        const std::string_view start = cursor_.rest;
        cursor_.skip(label_padding);
        if (lower_case(cursor_.rest.substr(0, word.size())) == word) {
            cursor_.rest.remove_prefix(word.size());
            cursor_.skip(label_padding);
            if (cursor_.take(":") || cursor_.take("：") || cursor_.line_is_over()) {
                cursor_.skip(" \t\n*`");
                return true;
            }
        }
        cursor_.rest = start;
        return false;
    }

    bool starts_like_a_value() const {
        std::string_view rest = cursor_.rest;
        std::vector<std::string_view> unquoted;
        const auto value = functions::take_value(rest, between_values, &unquoted);
        return !value || value->kind == Value::Kind::list || unquoted.empty();
    }

    /// Takes `name =`. Empty if that does not come next.
    std::string take_name() {
        const std::string_view start = cursor_.rest;
        const std::string_view name = start.substr(0, start.find_first_of(" \t\n=,"));
        cursor_.take(name);
        cursor_.skip(" \t");
        if (is_parameter_name(name) && cursor_.take("=")) {
            cursor_.skip(" \t\n");
            return std::string(name);
        }
        cursor_.rest = start;
        return "";
    }

    /// This site puts all text in quotes, except for marks inside a list such as `_` and `#`.
    Value take_value(const Message& name) {
        Value value = cursor_.take_value(name, between_values);
        for (const std::string_view word : cursor_.unquoted)
            if (value.kind != Value::Kind::list || may_be_no_text(word) || contains(word, ' '))
                throw cursor_.unclear(word);
        return value;
    }

    /// Takes the label `Output` too.
    Arguments take_arguments() {
        Arguments arguments;
        for (; !take_label("output"); cursor_.skip(between_values)) {
            const std::string_view start = cursor_.rest;
            std::string name = take_name();
            const bool follows_a_name = !arguments.empty() && !arguments.back().name.empty();
            if (name.empty() && (start.empty() || follows_a_name || !starts_like_a_value()))
                throw Error(cursor_.place(start),
                            say("expected `name = value` or `Output:` here",
                                "여기에는 `이름 = 값`이나 `Output:`이 와야 합니다"),
                            say("write a number as 1500, with no space or comma in it, and text in quotes",
                                "수는 1500처럼 공백과 쉼표 없이 쓰고, 문자열은 따옴표로 감싸세요"));
            Value value = take_value(name.empty() ? say("an argument", "인자") : verbatim(name));
            arguments.push_back({std::move(name), std::move(value)});
        }
        if (are_operations(arguments)) {
            arguments[0].name = operations_name;
            arguments[1].name = arguments_name;
        }
        return arguments;
    }

    void take_output(Examples::Row& row) {
        row.result = take_value(say("the result", "반환값"));
        cursor_.skip(" \t,`");
        if (std::string name = take_name(); !name.empty()) {
            Value list = take_value(verbatim(name));
            // The result says how many items count. The site shows the others as `_`.
            if (const auto kept = spec::parse_integer(row.result.text); kept && *kept >= 0)
                list.items.resize(std::min<std::size_t>(*kept, list.items.size()));
            row.changed = {std::move(name), std::move(list)};
            cursor_.skip(" \t`");
        }
        if (cursor_.line_is_over() || cursor_.rest.starts_with("//") || cursor_.rest.starts_with("Explanation")) return;
        throw Error(cursor_.place(cursor_.rest),
                    say("the result is followed by more", "반환값 뒤에 다른 내용이 있습니다"),
                    say("`Output:` takes one value, or a length and a list, as in `2, nums = [4,5,_]`",
                        "`Output:`에는 값 하나, 또는 `2, nums = [4,5,_]`처럼 길이와 리스트를 씁니다"));
    }

    /// The names in the first example that has any.
    static std::vector<std::string> parameters_of(const std::vector<Examples::Row>& rows) {
        const auto named = std::ranges::find_if(
            rows, [](const Examples::Row& row) { return !row.arguments.empty() && !row.arguments[0].name.empty(); });
        std::vector<std::string> names;
        for (const auto& [name, value] : (named == rows.end() ? rows.front() : *named).arguments)
            names.push_back(name.empty() ? fmt::format("argument{}", names.size() + 1) : name);
        return names;
    }

    /// Arguments go by their names, or by their order if they have other names or none.
    void name_alike(Arguments& arguments, const std::vector<std::string>& names, std::string_view example) const {
        constexpr std::size_t most_arguments = 100;
        if (arguments.size() > most_arguments || arguments.empty())
            throw Error(cursor_.place(example), say("an example must have 1 to {} arguments",
                                                    "예제의 인자는 1개 이상 {}개 이하여야 합니다", most_arguments));
        if (arguments.size() != names.size())
            throw Error(cursor_.place(example),
                        say("the examples differ in their number of arguments: {} here, and {} in another",
                            "예제마다 인자의 개수가 다릅니다. 여기는 {}개, 다른 예제는 {}개입니다", arguments.size(),
                            names.size()));
        if (std::ranges::is_permutation(arguments, names, {}, &Argument::name))
            std::ranges::sort(arguments, {}, [&](const Argument& each) { return std::ranges::find(names, each.name); });
        for (std::size_t at = 0; at < names.size(); ++at) arguments[at].name = names[at];
    }

    ExampleCursor cursor_;
};

} // namespace

std::optional<Examples> read_labelled_examples(const std::string& origin, std::string_view text) {
    // The site's editor leaves spaces of no width behind.
    const std::string plain = filled(text, {{"\u200b", ""}});
    return LabelledReader(origin, plain).take_examples();
}

} // namespace puri::functions
