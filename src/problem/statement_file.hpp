#pragma once

#include "judge/problem.hpp"

namespace puri::problem {

/// The folder's statement.txt, .md or .html, in any letter case; or else a README.md that a browser's extension has
/// saved from Programmers or LeetCode.
std::optional<fs::path> statement_file_in(const fs::path& folder);

/// The text of a statement's file; "-" is standard input. Throws an Error if it is too large, or not UTF-8.
std::string read_statement_text(const fs::path& file);

/// Gives `problem` the title, limits, rule of comparison and spec of a statement, and its examples unless the problem
/// has samples already. Throws an Error if `text` is no statement.
void add_statement(judge::Problem& problem, const std::string& origin, std::string_view text);

void add_statement(judge::Problem& problem, const fs::path& file);

/// Such as "all 6 constraints read".
Message account_text(const judge::StatementAccount& account);

} // namespace puri::problem
