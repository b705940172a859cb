#pragma once

#include "check/outcome.hpp"
#include "report/style.hpp"
#include "why/location.hpp"

namespace puri::report {

/// What the command adds to an outcome.
struct Epilogue {
    std::vector<std::string> command;      ///< The words that run this check again.
    std::vector<std::string> why;          ///< Those that would go on to the line at fault, if any.
    Message problem;                       ///< Which was taken and why, if that needs saying.
    std::optional<fs::path> saved;         ///< The input, where --save put it.
    std::optional<fs::path> kept;          ///< The input, in the cache.
    std::optional<why::Location> location; ///< If the line at fault was asked for.
};

/// The first part of a report: the summary, and the counterexample or the compiler's log.
std::string findings_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style);

/// The rest: the notes, the lines at fault, and what to do next.
std::string advice_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style);

/// Both parts.
std::string check_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style);

/// The hints and the warnings alone. A doubt comes last, with its question.
std::string notes_text(const check::Outcome& outcome, const Style& style);

/// The question that settles a doubt, and what to do with the answer.
Message question_text(const Note& doubt);

/// One page that makes no request. `title` is text.
std::string check_html(const check::Outcome& outcome, const Epilogue& epilogue, std::string_view title, Lang lang);

/// The words as a shell would have to be given them, on one line of printable text.
std::string command_line(const std::vector<std::string>& words);

} // namespace puri::report
