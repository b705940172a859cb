#pragma once

#include "functions/examples/examples.hpp"
#include "judge/problem.hpp"
#include "statement/page/page.hpp"

namespace puri::statement {

constexpr std::size_t most_statement_bytes = 2 << 20;

/// All that a problem's page gives.
struct Statement {
    std::string title;
    std::string text;                            ///< To be read by a person.
    std::optional<functions::Examples> examples; ///< If the problem is solved by a function.
    std::vector<Page::Sample> samples;           ///< If it is not.
    run::Limits limits;
    judge::Comparison comparison;
    bool has_several_answers = false;
    bool leaves_order_open = false;
    std::optional<judge::SpecText> spec;
};

/// Reads a page of Programmers, LeetCode or AtCoder: as a browser copies it, as Markdown or as HTML.
/// Throws an Error that names `origin` if it has no examples, or is past a limit.
Statement read_statement(const std::string& origin, std::string_view text);

} // namespace puri::statement
