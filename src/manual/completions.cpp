#include "cli/syntax.hpp"
#include "manual/manual.hpp"
#include "problem/find.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::manual {
namespace {

/// What may be offered for an operand or a flag's value.
struct Offer {
    std::string words;
    bool folders = false;
    bool files = false;
};

Offer offer_for(std::string_view value) {
    const auto is = [&](std::string_view name) { return contains(value, name); };
    Offer offer{.folders = is("DIR") || is("PROBLEM"),
                .files = is("FILE") || is("SOURCE") || is("OUT") || is("SAMPLE")};
    if ((is("|") && !offer.files) || value == lower_case(value)) offer.words = value;
    std::ranges::replace_if(offer.words, [](char c) { return contains("[|]", c); }, ' ');
    if (is("PROBLEM"))
        for (const judge::BuiltIn& problem : problem::built_ins()) offer.words += problem.name + " ";
    return offer;
}

std::string bash_action(std::string_view value) {
    const Offer offer = offer_for(value);
    return fmt::format("offer=(-W '{}'{})", offer.words, offer.files ? " -f" : offer.folders ? " -d" : "");
}

std::string zsh_action(std::string_view value) {
    const Offer offer = offer_for(value);
    if (offer.files) return offer.words.empty() ? "_files" : fmt::format("{{compadd {}; _files}}", offer.words);
    if (offer.folders) return fmt::format("{{compadd {}; _files -/}}", offer.words);
    return offer.words.empty() ? " " : "(" + offer.words + ")";
}

std::string single_quoted(std::string_view text) {
    std::string quoted = "'";
    for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string{c};
    return quoted + "'";
}

std::string zsh_arguments(const cli::Command& command) {
    std::string text;
    for (const cli::Flag& flag : cli::all_flags()) {
        if (!flag.belongs_to(command.name)) continue;
        const std::string value = !flag.needs_value() ? "" : fmt::format(":{}:{}", flag.value, zsh_action(flag.value));
        text += " \\\n            " + single_quoted(fmt::format("{}[{}]{}", flag.name, flag.help.en, value));
    }
    for (const std::string_view operand : split_words(command.operands))
        text += " \\\n            " + single_quoted(fmt::format("{}:{}:{}", contains(operand, "...") ? "*" : "",
                                                                operand, zsh_action(operand)));
    return text;
}

/// An asset with each @name@ replaced.
std::string filled(std::string_view name, std::initializer_list<std::pair<std::string_view, std::string>> parts) {
    std::string text(asset(name));
    for (const auto& [slot, part] : parts) text.replace(text.find(slot), slot.size(), part);
    return text;
}

} // namespace

std::string bash_completion() {
    std::string names;
    std::string values;
    std::string operands;
    std::string flags;
    for (const cli::Flag& flag : cli::all_flags())
        if (flag.needs_value()) values += fmt::format("    {}) {} ;;\n", flag.name, bash_action(flag.value));
    for (const cli::Command& command : cli::all_commands()) {
        names += fmt::format("{} ", command.name);
        flags += fmt::format("    {}) offer=(-W '", command.name);
        for (const cli::Flag& flag : cli::all_flags())
            if (flag.belongs_to(command.name)) flags += fmt::format("{} ", flag.name);
        flags += "') ;;\n";
        int number = 0;
        for (const std::string_view operand : split_words(command.operands))
            operands += fmt::format("    {}/{}) {} ;;\n", command.name,
                                    contains(operand, "...") ? "*" : std::to_string(++number), bash_action(operand));
    }
    return filled("manual/completion.bash.in",
                  {{"@names@", names}, {"@values@\n", values}, {"@operands@\n", operands}, {"@flags@\n", flags}});
}

std::string zsh_completion() {
    std::string names;
    std::string cases;
    for (const cli::Command& command : cli::all_commands()) {
        names += "    " + single_quoted(fmt::format("{}:{}", command.name, command.help.en)) + "\n";
        cases += fmt::format("    {})\n        _arguments{} ;;\n", command.name, zsh_arguments(command));
    }
    return filled("manual/completion.zsh.in", {{"@names@\n", names}, {"@cases@\n", cases}});
}

} // namespace puri::manual
