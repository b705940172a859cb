#pragma once

#include "judge/problem.hpp"

namespace puri::judge {

/// `text` as a judge would hand it to a program: with LF for CRLF and for CR, and a line break at the end unless it is
/// empty.
std::string with_judge_line_ends(std::string text);

/// The text, decoded and with those line ends. Throws an Error if it is in a file that cannot be read, or is not UTF-8.
std::string load(const Content& content);

/// The same for a test's input. Where a program prints it, that is built and run; its failure throws an Error.
std::string input_of(const Test& test, double deadline = run::never);

/// Whether the test's input lies in a file that does not end in a line break. `input_of` adds one.
bool lacks_last_line_break(const Test& test);

std::optional<std::string> answer_of(const Test& test);

} // namespace puri::judge
