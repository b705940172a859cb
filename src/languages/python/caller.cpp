// Calling a function of Python. The rest is in assets/puri_call.py.

#include "functions/declarations.hpp"
#include "languages/built_in.hpp"
#include "text/parts.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace puri::functions {
namespace {

void add_parameters(Function& function, std::span<const Tokens> parts) {
    for (const Tokens part : parts) {
        function.takes_more |= part[0] == "*";
        if (function.takes_more || !run::is_word(part[0])) continue;
        const auto equals = std::ranges::find(part, "=");
        const Tokens hint(std::min(part.begin() + 2, equals), equals);
        function.parameters.push_back({std::string(part[0]), hinted_type(text_of(hint)), equals != part.end()});
    }
}

/// What follows `->`.
Type result_in(Tokens after) {
    if (after.size() < 2 || after[0] != "-") return {};
    return hinted_type(text_of({after.begin() + 2, std::ranges::find(after.subspan(2), ":")}));
}

/// LeetCode's older template has lines such as `:type head: ListNode` and `:rtype: None`.
void add_documented_types(Function& function, std::string_view source) {
    const std::string_view own = source.substr(function.offset, source.find("def ", function.offset) - function.offset);
    const auto add = [&](Type& type, const std::string& tag) {
        if (const auto words = split_words(between(own, tag)); !words.empty()) type = hinted_type(words[0]);
    };
    for (Parameter& parameter : function.parameters) add(parameter.type, ":type " + parameter.name + ':');
    add(function.result, ":rtype:");
}

class PythonCaller final : public Caller {
public:
    /// The last definition counts.
    std::optional<Function> find(const run::Code& code, std::string_view name) const override {
        const Tokens tokens = code.tokens();
        std::optional<Function> found;
        std::string_view owner; // Of the lines that are indented.
        for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
            const std::size_t offset = code.offset_of(tokens[at]);
            const bool is_outermost = offset == 0 || code.bare()[offset - 1] == '\n';
            if (is_outermost) owner = tokens[at] == "class" ? tokens[at + 1] : "";
            const bool is_lambda = tokens[at] == name && tokens[at + 1] == "=" && tokens[at + 2] == "lambda";
            if (!is_lambda && (tokens[at] != "def" || tokens[at + 1] != name)) continue;
            const auto [parts, after] = split_until(tokens.subspan(at + 3), is_lambda ? ":" : ")");
            const bool has_self = !owner.empty() && !parts.empty() && parts[0][0] == "self";
            if (!is_outermost && !has_self) continue;
            found = {std::string(name), std::string(owner), {}, is_lambda ? Type() : result_in(after)};
            add_parameters(*found, std::span(parts).subspan(has_self ? 1 : 0));
            found->offset = code.offset_of(tokens[is_lambda ? at : at + 1]);
            add_documented_types(*found, code.text());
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
    void add_call(run::Job& job, const Function& function) const override {
        job.text = filled(job.text, {{"\"__main__\"", "\"__call__\""}, {"'__main__'", "'__call__'"}});
        job.text += fmt::format("\n\nimport puri_call as _puri_call; _puri_call.call({}, '{}', '{}', {})\n",
                                job.flavor == run::Flavor::rewritten ? "names" : "globals()", function.owner,
                                function.name, function.works_in_place() ? "True" : "False");
        if (function.expects_imports()) job.tools.environment.emplace_back("PURI_IMPORTS=1");
    }

    std::string literal(const Value& value, const Type& /*type*/) const override {
        return written(value, {.yes = "True", .no = "False", .nothing = "None"});
    }
};

} // namespace

const Caller& python_caller() {
    static const PythonCaller caller;
    return caller;
}

} // namespace puri::functions
