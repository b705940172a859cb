#include "cli/help.hpp"

#include <algorithm>

namespace puri::cli {
namespace {

std::string heading(const Message& words, const report::Style& style) {
    return "\n" + style.bold(words.in(style.lang)) + "\n";
}

std::string entry(std::string_view name, const Phrase& help, const report::Style& style) {
    constexpr std::size_t column = 29;
    const std::string term = fmt::format("  {}", name);
    const std::string meaning = help.message().in(style.lang);
    if (style.width < 2 * column) return term + "\n" + report::wrapped(meaning, style.width, "      ");
    return report::wrapped(meaning, style.width, report::padded(term + " ", column));
}

std::string common_flags(const report::Style& style) {
    std::string text = heading(say("Flags for every command", "모든 명령에 쓰는 옵션"), style);
    for (const Flag& flag : all_flags())
        if (flag.commands.empty()) text += entry(flag.term(), flag.help, style);
    return text + "\n" + report::wrapped(operands_help.message().in(style.lang), style.width);
}

std::string own_flags(const Command& command, const report::Style& style) {
    std::string text;
    for (const Flag& flag : all_flags())
        if (!flag.commands.empty() && flag.belongs_to(command.name)) text += entry(flag.term(), flag.help, style);
    return text;
}

std::string program_help(const report::Style& style) {
    std::string text =
        report::wrapped(purpose_help.message().in(style.lang), style.width) + heading(say("Commands", "명령"), style);
    for (const Command& command : all_commands())
        text += entry(fmt::format("{} {}", command.name, command.operands), command.help, style);
    const Message ending = say("Exit status: {}\n\n`puri COMMAND --help` shows a command's flags.",
                               "종료 코드: {}\n\n명령별 옵션 보기: `puri COMMAND --help`", statuses_help.message());
    return text + common_flags(style) + "\n" + report::wrapped(ending.in(style.lang), style.width);
}

} // namespace

std::string usage(const Command& command) {
    return fmt::format("puri {}{}{}{}", command.name, command.operands.empty() ? "" : " ", command.operands,
                       own_flags(command, {}).empty() ? "" : " [FLAGS]");
}

std::string help(std::string_view command, const report::Style& style) {
    const auto commands = all_commands();
    const auto found = std::ranges::find(commands, command, &Command::name);
    if (found == commands.end()) return program_help(style);
    std::string text =
        style.bold(usage(*found)) + "\n" + report::wrapped(found->help.message().in(style.lang), style.width);
    if (const std::string flags = own_flags(*found, style); !flags.empty())
        text += heading(say("Flags", "옵션"), style) + flags;
    return text + common_flags(style) + heading(say("Example", "예"), style) + fmt::format("  {}\n", found->example);
}

} // namespace puri::cli
