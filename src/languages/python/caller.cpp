// Calling a function of Python. The rest is in assets/puri_call.py.

#include "functions/declarations.hpp"
#include "languages/built_in.hpp"
#include "text/parts.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace puri::functions {
namespace {

/// It may be quoted, and quoted text is not among the tokens.
Type annotated_type(const run::Code& code, Tokens hint) {
    if (hint.empty()) return {};
    const std::size_t start = code.offset_of(hint.front());
    return hinted_type(code, code.text().substr(start, code.offset_of(hint.back()) + hint.back().size() - start));
}

void add_parameters(const run::Code& code, Function& function, std::span<const Tokens> parts) {
    for (const Tokens part : parts) {
        function.takes_more |= part[0] == "*";
        if (function.takes_more || !run::is_word(part[0])) continue;
        const auto equals = std::ranges::find(part, "=");
        const Tokens hint(part.size() > 1 && part[1] == ":" ? part.begin() + 2 : equals, equals);
        function.parameters.push_back({std::string(part[0]), annotated_type(code, hint), equals != part.end()});
    }
}

/// LeetCode's older template has lines such as `:type head: ListNode` and `:rtype: None`.
void add_documented_types(const run::Code& code, Function& function) {
    const std::string_view source = code.text();
    const std::string_view own = source.substr(function.begin, source.find("def ", function.begin) - function.begin);
    const auto add = [&](Type& type, const std::string& tag) {
        if (const auto words = split_words(between(own, tag)); !words.empty() && type.text.empty())
            type = hinted_type(code, words[0]);
    };
    for (Parameter& parameter : function.parameters) add(parameter.type, ":type " + parameter.name + ':');
    add(function.result, ":rtype:");
}

/// The function that `line` starts to define, by `def` or by a lambda.
std::optional<Function> definition_at(const run::Code& code, Tokens line, const std::string& owner, bool is_static) {
    const bool is_lambda = line[1] == "=" && line[2] == "lambda";
    if (!is_lambda && line[0] != "def") return std::nullopt;
    const std::string_view name = line[is_lambda ? 0 : 1];
    const auto [parts, after] = split_until(line.subspan(3), is_lambda ? ":" : ")");
    Function function{
        .name = std::string(name), .owner = owner, .begin = code.offset_of(name), .end = code.text().size()};
    if (!is_lambda && after.size() > 2 && after[0] == "-")
        function.result = annotated_type(code, {after.begin() + 2, std::ranges::find(after.subspan(2), ":")});
    add_parameters(code, function, std::span(parts).subspan(owner.empty() || is_static || parts.empty() ? 0 : 1));
    add_documented_types(code, function);
    function.is_private = name.starts_with('_') && name != "__init__";
    if (name == "__init__") std::tie(function.name, function.result) = std::pair(function.class_name(), Type{"None"});
    return function;
}

/// The number and the column of each token that starts a statement's line.
std::vector<std::pair<std::size_t, std::size_t>> line_starts(const run::Code& code) {
    const auto& tokens = code.tokens();
    std::vector<std::pair<std::size_t, std::size_t>> starts;
    for (std::size_t at = 0, depth = 0; at < tokens.size(); ++at) {
        const std::size_t previous = at == 0 ? 0 : code.offset_of(tokens[at - 1]);
        const std::string_view gap =
            std::string_view(code.bare()).substr(previous, code.offset_of(tokens[at]) - previous);
        const bool is_first = at == 0 || (contains(gap, '\n') && tokens[at - 1] != "\\");
        if (is_first && depth == 0 && !contains("'\"", tokens[at]))
            starts.emplace_back(at, gap.size() - (gap.rfind('\n') + 1));
        if (contains("([{", tokens[at])) ++depth;
        if (contains(")]}", tokens[at]) && depth > 0) --depth;
    }
    return starts;
}

class PythonCaller final : public Caller {
public:
    std::vector<Function> functions_in(const run::Code& code) const override {
        const Tokens tokens = code.tokens();
        std::vector<Function> found;
        std::vector<std::pair<std::size_t, std::string>> classes; // The column and the path of those that are open.
        std::optional<std::size_t> open_function;                 // Its column.
        for (const auto& [at, column] : line_starts(code)) {
            if (open_function && column > *open_function) continue;
            if (std::exchange(open_function, {})) found.back().end = code.offset_of(tokens[at]);
            while (!classes.empty() && column <= classes.back().first) classes.pop_back();
            if (at + 3 >= tokens.size()) break;
            const std::string owner = classes.empty() ? "" : classes.back().second;
            if (tokens[at] == "class")
                classes.emplace_back(column, (owner.empty() ? "" : owner + '.') + std::string(tokens[at + 1]));
            if (auto function =
                    definition_at(code, tokens.subspan(at), owner, at > 0 && tokens[at - 1] == "staticmethod")) {
                // A later definition replaces an earlier one.
                std::erase_if(found,
                              [&](const Function& old) { return old.name == function->name && old.owner == owner; });
                found.push_back(std::move(*function));
                open_function = column;
            }
        }
        return found;
    }

    /// Many keep the habit of `input = sys.stdin.readline` where nothing is read.
    bool has_entry(const run::Code& code) const override {
        const auto streams = std::ranges::count(code.tokens(), "stdin");
        const auto reads = [&](const char* phrase) { return code.find(phrase).has_value(); };
        return std::ranges::any_of(std::array{"input(", "= input", "open(0", "os.read", "fileinput"}, reads) ||
               contains(code.text(), "/dev/stdin") || streams > (code.find("input = sys.stdin") ? 1 : 0);
    }

    /// A judge imports the source, so what it does as a main program is left out.
    void add_call(run::Job& job, const Target& target) const override {
        if (target.is_from_leetcode() || contains(job.text, "ListNode") || contains(job.text, "TreeNode"))
            job.tools.environment.emplace_back(contains(job.text, "Sorted") ? "PURI_SUPPLIES=sortedcontainers"
                                                                            : "PURI_SUPPLIES=");
        std::string methods;
        for (const Function& function : target.functions) methods += fmt::format("'{}', ", function.name);
        job.text = filled(job.text, {{"\"__main__\"", "\"__call__\""}, {"'__main__'", "'__call__'"}});
        job.text +=
            fmt::format("\n\nimport puri_call as _puri_call; _puri_call.call({}, '{}', [{}], {}, {})\n",
                        job.flavor == run::Flavor::rewritten ? "names" : "globals()", target.first().owner, methods,
                        target.is_class ? "True" : "False", target.changed ? std::to_string(*target.changed) : "None");
    }

    std::string literal(const Value& value, const Type& /*type*/) const override {
        return written(value, {.yes = "True", .no = "False", .nothing = "None"});
    }

    std::optional<Message> missing_supply(std::string_view errors) const override {
        for (const char* name : {"SortedList", "SortedDict", "SortedSet", "SortedKeyList", "sortedcontainers"})
            if (contains(errors, fmt::format("name '{}' is not defined", name)) ||
                contains(errors, fmt::format("No module named '{}'", name)))
                return say("run `python3 -m pip install sortedcontainers`",
                           "`python3 -m pip install sortedcontainers` 명령을 실행하세요");
        return std::nullopt;
    }
};

} // namespace

const Caller& python_caller() {
    static const PythonCaller caller;
    return caller;
}

} // namespace puri::functions
