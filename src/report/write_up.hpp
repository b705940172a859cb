#pragma once

#include "judge/built_in.hpp"
#include "report/style.hpp"

#include <string>
#include <string_view>

namespace puri::report {

/// One input to a built-in problem, worked through.
struct WriteUp {
    const judge::BuiltIn& problem;
    std::string_view input;
    judge::Explanation explanation;
};

/// The input and its steps, for a terminal.
std::string write_up_text(const WriteUp& write_up, const Style& style);

/// A whole page, and a whole blog post: the problem, the method, the worked input and the code.
std::string write_up_html(const WriteUp& write_up, Lang lang);
std::string write_up_markdown(const WriteUp& write_up, Lang lang);

} // namespace puri::report
