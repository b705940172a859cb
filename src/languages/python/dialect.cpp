// Parsing and rewriting Python. Its programs are not changed here: a small script compiles each as it runs it.

#include "code/dialect.hpp"
#include "languages/built_in.hpp"
#include "text/asset.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace puri::run {
namespace {

// clang-format off
constexpr auto python_swaps = std::to_array<Swap>({
    {"True", "False", 2.2}, {"False", "True", 2.2}, {"and", "or", 2}, {"or", "and", 2},
    {"in", "not in", 2.2}, {"not in", "in", 2.2}, {"is", "==", 1.5},
    {"/", "//", 1}, {"//", "/", 2.5}, {"//", "%,*", 3}, {"/=", "//=", 1}, {"%", "//", 3}, {"*", "**,//", 3.2},
    {"**", "*", 3}, {"^", "**", 2}, {"any", "all", 2}, {"all", "any", 2}, {"int", "float,round", 3},
    {"round", "int", 2.5}, {"float", "int", 2.5}, {"set", "list,sorted", 2.3}, {"list", "set,sorted", 3},
    {"if", "while", 2.4}, {"elif", "if", 2}, {"while", "if", 3}, {"str", "int", 2}, {"sorted", "list", 3},
    {"lower", "upper", 2.5}, {"upper", "lower", 2.5}, {"strip", "rstrip", 2.5}, {"len", "sum", 3}, {"sum", "max", 3.2},
    {"bisect_left", "bisect_right", 1.5}, {"bisect_right", "bisect_left", 1.5}, {"bisect", "bisect_left", 1.5},
    {"pop", "popleft", 2}, {"popleft", "pop", 2}, {"append", "appendleft", 2.5}, {"appendleft", "append", 2},
    {"find", "rfind", 2.5}, {"sqrt", "isqrt", 2}, {"keys", "values", 2.5}, {"values", "keys", 2.5},
    {"permutations", "combinations", 2.5}, {"combinations", "permutations,combinations_with_replacement", 2.5},
});

constexpr auto python_options = std::to_array<Swap>({
    {"sort", "reverse=True", 2.4}, {"sort", "key=int", 2.8}, {"sort", "key=len", 3.2}, {"sorted", "reverse=True", 2.4},
    {"sorted", "key=int", 2.8}, {"sorted", "key=len", 3.2}, {"max", "key=int", 3.2}, {"min", "key=int", 3.2},
    {"max", "default=0", 3}, {"print", R"(sep="")", 2.8}, {"print", R"(end="")", 2.8}, {"print", R"(end=" ")", 2.8},
    {"enumerate", "1", 2}, {"pop", "0", 2.2}, {"replace", "1", 2.6},
});

constexpr auto python_wrappings = std::to_array<Wrapping>({
    {"abs({})", false, 3.2}, {"int({})", false, 3.8}, {"sorted({})", true, 3}, {"{}[::-1]", true, 3.4},
    {"set({})", true, 3.6}, {"{}[:]", true, 3}, {"{}[1:]", true, 3.2}, {"{}[:-1]", true, 3.2}, {"{}.strip()", true, 3},
    {"list(map(int, {}))", true, 3.2}, {"sorted(set({}))", true, 3.4}, {"{}.lower()", true, 3.6}, {"*{}", true, 3.4},
    {"int({} + 0.5)", false, 3.9},
});

constexpr auto python_printers = std::to_array<Printer>({{"print", R"(print("{}"))"}, {"sys.stdout", R"(print("{}"))"}});
// clang-format on

std::string bytes_literal(std::string_view text) {
    std::string literal = "b'";
    for (const unsigned char byte : text) literal += fmt::format("\\x{:02x}", byte);
    return literal + "'";
}

/// A warm start loads the modules that a script's lines import, so the source's imports are repeated in a string.
std::string script_for(const Outline& outline, std::string_view name, std::string_view more_arguments) {
    std::string imports;
    for (const std::string_view line : split_lines(outline.text()))
        if ((line.starts_with("import ") || line.starts_with("from ")) &&
            line.find_first_of("\"\\") == std::string_view::npos)
            imports.append(line).push_back('\n');
    return fmt::format("{}\n\"\"\"\n{}\"\"\"\nrun({}, {})\n", asset(name), imports, bytes_literal(outline.text()),
                       more_arguments);
}

class PythonDialect final : public Dialect {
public:
    PythonDialect()
        : Dialect({.both = "{} and {}",
                   .either = "{} or {}",
                   .negation = "not ({})",
                   .statement = "{}",
                   .never = "False",
                   .nothing = "pass",
                   .else_if = "elif",
                   .guarded = "if {}: {}",
                   .special_case = "if {0}: {1}{2}else: {3}",
                   .quotient = "//",
                   .sorted_list = "{}.sort()",
                   .stops = "exit(),return",
                   .infinities = "10**18",
                   .range_function = "range",
                   .is_indented = true,
                   .has_function_scope = true,
                   .has_unset_variables = false,
                   .has_optional_arguments = true,
                   .swaps = python_swaps,
                   .options = python_options,
                   .wrappings = python_wrappings,
                   .printers = python_printers}) {}

    Result parse(const Job& job, const fs::path& folder) const override {
        const BuildFolder parser = installed({{"languages/python/outline.py", "outline-script.py"}});
        Command command = job.command(
            {job.tools.run[0], "-ES", "-Xint_max_str_digits=0", *parser / "outline-script.py", "{source}"}, folder);
        command.allow_reading(*parser);
        return run_tool(command);
    }

    std::string traced(const Outline& outline, std::size_t watched_line) const override {
        return script_for(outline, "languages/python/tracer.py", std::to_string(watched_line));
    }

    Switched switched(const Outline& outline, std::span<const Change* const> changes) const override {
        Switched result;
        std::string table = "((),";
        for (std::size_t number = 1; const Change* change : changes) {
            table += "\n(";
            for (const auto& [begin, end, text] : change != nullptr ? *change : Change()) {
                table += fmt::format("({}, {}, {}),", begin, end, bytes_literal(text));
                result.held[number].emplace_back(begin, end);
            }
            table += "),";
            ++number;
        }
        result.text = script_for(outline, "languages/python/switch.py", table + ")");
        return result;
    }

    std::optional<Note> remedy(const Outline& outline, std::size_t line) const override {
        const Code code(std::string(outline.line(line)), python_family().traits.quoting);
        const auto searches = [&](const Node* operation) {
            const auto& sides = operation->children;
            return sides.size() == 2 && outline.sign_between(sides[0], sides[1]).ends_with("in");
        };
        if (code.find(".pop(0)")) return Note("slow-front", "pop(0)", "collections.deque");
        if (code.find(".insert(0,")) return Note("slow-front", "insert(0, x)", "collections.deque");
        if (code.find(".count(")) return Note("slow-search", "count", "collections.Counter");
        if (code.find(".index(")) return Note("slow-search", "index", "dict");
        if (code.find(".remove(")) return Note("slow-search", "remove", "set");
        if (std::ranges::any_of(outline.on_line(line, Node::Kind::operation), searches))
            return Note("slow-search", "in", "set");
        if (code.find("input(") && !contains(outline.text(), "readline"))
            return Note("slow-input", "sys.stdin.readline");
        return std::nullopt;
    }
};

} // namespace

const Dialect& python_dialect() {
    static const PythonDialect python;
    return python;
}

} // namespace puri::run
