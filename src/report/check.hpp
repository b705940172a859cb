#pragma once

#include "check/outcome.hpp"
#include "report/style.hpp"

namespace puri::report {

/// What the command adds to an outcome.
struct Epilogue {
    std::vector<std::string> command; ///< The words that run this check again.
    std::vector<std::string> why;     ///< Those that would go on to the line at fault, if any.
    Message problem;                  ///< Which was taken and why, if that needs saying.
    std::optional<fs::path> saved;    ///< The input, where --save put it.
    std::optional<fs::path> kept;     ///< The input, in the cache.
};

std::string check_text(const check::Outcome& outcome, const Epilogue& epilogue, const Style& style);

/// The hints and the warnings alone.
std::string notes_text(const check::Outcome& outcome, const Style& style);

/// One page that makes no request. `title` is text.
std::string check_html(const check::Outcome& outcome, const Epilogue& epilogue, std::string_view title, Lang lang);

/// One object on one line. Bytes that are not UTF-8 become U+FFFD.
std::string check_json(const check::Outcome& outcome, Lang lang);

/// What stands for a source that got no verdict, among those that did.
std::string error_json(const fs::path& source, const Error& error, Lang lang);

/// The words as a shell would have to be given them, on one line of printable text.
std::string command_line(const std::vector<std::string>& words);

} // namespace puri::report
