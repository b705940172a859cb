// Parsing and rewriting Java.

#include "code/braces.hpp"
#include "languages/built_in.hpp"
#include "text/asset.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace puri::run {
namespace {

using Kind = Node::Kind;

// clang-format off
constexpr auto java_swaps = std::to_array<Swap>({
    {"int", "long", 1.2}, {"short", "int", 1.2}, {"float", "double", 1.2},
    {"true", "false", 2.2}, {"false", "true", 2.2}, {"&&", "||", 2}, {"||", "&&", 2},
    {"MAX_VALUE", "MIN_VALUE", 2}, {"MIN_VALUE", "MAX_VALUE", 2}, {"print", "println", 2}, {"println", "print", 2},
    {"nextInt", "nextLong", 1.5}, {"next", "nextLine", 2}, {"nextLine", "next", 2}, {"peek", "poll,pop", 2},
    {"pollFirst", "pollLast", 2}, {"pollLast", "pollFirst", 2}, {"addFirst", "addLast", 2}, {"addLast", "addFirst", 2},
    {"indexOf", "lastIndexOf", 2.5}, {"lastIndexOf", "indexOf", 2.5}, {"if", "while", 2.4}, {"while", "if", 3},
});

constexpr auto java_widenings = std::to_array<Swap>({
    {"int ", "long "}, {"int[", "long["}, {"nextInt", "nextLong"}, {"Integer.parseInt", "Long.parseLong"},
    {"Integer.M", "Long.M"},
});
// clang-format on

constexpr auto java_wrappings = std::to_array<Wrapping>({{"Math.abs({})", false, 3.2}});

constexpr auto java_printers =
    std::to_array<Printer>({{"System.out.", R"(System.out.println("{}");)"}, {"out.print", R"(out.println("{}");)"}});

/// This much nearly always stays under the limit on the size of one method.
constexpr std::size_t most_copied_java = 90'000;

bool gives_first_value(const Node& node) {
    return node.type == "first" || std::ranges::any_of(node.children, gives_first_value);
}

/// The edited copy of a loop or a branch, made to look at the clock as it tests: an edit may have made it endless.
std::string with_tick(const Node& site, std::string_view original, std::string edited) {
    const auto test = std::ranges::find(site.children, Kind::condition, &Node::kind);
    if (test == site.children.end() || !test->has(Kind::name) || test->has(Kind::assignment)) return edited;
    const std::size_t at = edited.find(original.substr(test->begin - site.begin, test->end + 1 - test->begin));
    return at == std::string::npos ? edited : edited.insert(at, "PuriLibrary.puri_tick() && ");
}

class JavaDialect final : public BracedDialect {
public:
    JavaDialect()
        : BracedDialect({.emptied_array = "java.util.Arrays.fill({}, 0);",
                         .emptied_container = "{}.clear();",
                         .sorted_array = "java.util.Arrays.sort({});",
                         .sorted_list = "java.util.Collections.sort({});",
                         .larger = "Math.max({}, {})",
                         .smaller = "Math.min({}, {})",
                         .widened = "1L * {}",
                         .alike = "{}.equals({})",
                         .stops = "return",
                         .infinities = "1000000000000000000L,2000000000,1000000000",
                         .swaps = java_swaps,
                         .widenings = java_widenings,
                         .wrappings = java_wrappings,
                         .printers = java_printers},
                        "PuriLibrary.", most_copied_java) {}

    Result parse(const Job& job, const fs::path& folder) const override {
        const BuildFolder parser = installed({{"languages/java/Outliner.java", "Outliner.java"}},
                                             {job.tools.compile.at(0), "-J-XX:TieredStopAtLevel=1",
                                              "-J-XX:-UsePerfData", "-d", "{build}", "{build}/Outliner.java"});
        Command command = job.command({job.tools.run[0], "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                                       "-XX:-UsePerfData", "-Xss64m", "-cp", *parser, "puri.Outliner", "{source}"},
                                      folder);
        command.allow_reading(*parser);
        return run_tool(command);
    }

    std::optional<Note> remedy(const Outline& outline, std::size_t line) const override {
        const Code code(std::string(outline.line(line)), {});
        const auto is_text = [](const Node* node) { return node->type.ends_with(".String"); };
        if (code.find(".remove(0)")) return Note("slow-front", "remove(0)", "ArrayDeque");
        if (code.find(".contains(")) return Note("slow-search", "contains", "HashSet");
        if (code.find(".indexOf(")) return Note("slow-search", "indexOf", "HashMap");
        if (code.find("System.out.")) return Note("slow-output", "System.out", "StringBuilder");
        if (code.find("+") && std::ranges::any_of(outline.on_line(line, Kind::assignment), is_text))
            return Note("slow-joining", "StringBuilder");
        if (code.find(".nextInt(") || code.find(".nextLong(")) return Note("slow-input", "BufferedReader");
        return std::nullopt;
    }

private:
    std::string with_library(const Outline& /*outline*/, const Node& node, const Node& parent,
                             std::string text) const override {
        if (node.kind == Kind::program) return text.append("\n").append(asset("languages/java/PuriLibrary.java"));
        const bool starts = node.kind == Kind::block && parent.type == "main";
        return starts ? fmt::format("{{ PuriLibrary.start(); {} }}", text) : text;
    }

    std::string counting_depth(std::string_view body) const override {
        return fmt::format("{{ PuriLibrary.enter(); try {} finally {{ PuriLibrary.depth--; }} }}", body);
    }

    /// One long or double among the choices would make them all so. And the compiler must still see that each variable
    /// gets its value and each method its result, whichever choice runs.
    std::string alternative(const Node& site, std::string_view original, std::string edited) const override {
        if (site.kind == Kind::value && site.is_integer())
            return fmt::format("PuriLibrary.puri_{}({})", site.type, edited);
        const auto keeps_start = [&](std::size_t length) { return edited.starts_with(original.substr(0, length)); };
        if (site.kind == Kind::condition) return site.has(Kind::assignment) ? "" : edited;
        if (site.type == "first") return keeps_start(original.find('=') + 1) ? edited : "";
        if (original.starts_with("return ")) return keeps_start(original.find(' ') + 1) ? edited : "";
        if (site.kind == Kind::statement) return edited;
        if (!contains(original, "return") && !gives_first_value(site)) return with_tick(site, original, edited);
        // Of a loop or a branch, the keyword stays, and so does the `true` of an endless loop.
        const bool is_endless =
            site.kind == Kind::loop && !site.children.empty() && site.children.front().kind == Kind::condition;
        return keeps_start(is_endless ? site.children.front().end - site.begin + 1 : 2)
                   ? with_tick(site, original, edited)
                   : "";
    }

    std::string length_of(const Node& /*list*/, std::string_view text) const override {
        return fmt::format("({}).length", text);
    }
};

} // namespace

const Dialect& java_dialect() {
    static const JavaDialect java;
    return java;
}

} // namespace puri::run
