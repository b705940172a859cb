#pragma once

#include "run/program.hpp"
#include "text/message.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace puri::hunt {

/// Text in a tool's report, and what it means in a learner's words.
struct Meaning {
    std::string_view sign;
    Message words;
};

/// The words for the first sign that `report` holds. Empty if it holds none.
Message meaning_of(std::string_view report, std::span<const Meaning> meanings);

/// The line of `text` around `offset`.
std::string_view line_around(std::string_view text, std::size_t offset);

/// The lines of the user's file that `trace` names, in its order.
std::vector<std::size_t> users_lines(const run::Program& program, std::string_view trace);

/// "line 7: what", or just `what` without a line.
Message at_line(std::optional<std::size_t> line, const Message& what);

/// A tool's own words, safe to print and cut to a line.
std::string quoted(std::string_view words);

/// The failed assertion or uncaught exception that a C or C++ program has reported in `errors`. May be empty.
Message abort_reason(std::string_view errors);

} // namespace puri::hunt
