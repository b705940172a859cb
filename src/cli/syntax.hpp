#pragma once

#include "cli/options.hpp"

#include <span>
#include <string_view>
#include <vector>

// The command line as data. The parser, the help, the man page and the completions all read it.

namespace puri::cli {

struct Flag {
    std::string_view name;
    std::string_view value;    ///< Its name, such as FILE; choices, such as ko|en; or empty for a switch.
    std::string_view commands; ///< Those that take it, between spaces; empty for all.
    Phrase help;
    /// Checks `text` and keeps it, or throws an Error.
    void (*store)(Options& options, const Flag& flag, const std::string& text);

    /// A value in brackets, such as [=all], may be left out, and is joined to the name.
    bool needs_value() const { return !value.empty() && !value.starts_with('['); }
    std::string term() const { return std::string(name).append(needs_value() ? " " : "").append(value); }

    bool belongs_to(std::string_view command) const;
    /// Empty unless `value` lists them.
    std::vector<std::string> choices() const;
};

struct Command {
    std::string_view name;
    std::string_view operands; ///< Those in brackets may be left out. One in lower case is typed as it stands.
    Phrase help;
    std::string_view example;
};

std::span<const Command> all_commands();
std::span<const Flag> all_flags();

/// What puri is for, what the operands mean, and the exit statuses.
extern const Phrase purpose_help;
extern const Phrase operands_help;
extern const Phrase statuses_help;

/// Whether output is coloured when no flag says so.
bool color_by_default();

} // namespace puri::cli
