#pragma once

#include "report/check.hpp"

namespace puri::report {

/// `text` as a string of JSON.
std::string json_string(std::string_view text);

// Each gives one object on one line. Bytes that are not UTF-8 become U+FFFD.

std::string check_json(const check::Outcome& outcome, const Epilogue& epilogue, Lang lang);

/// What stands for a source that got no verdict, among those that did.
std::string error_json(const fs::path& source, const Error& error, Lang lang);

// The lines of --events.

/// `words` are those of the status line.
std::string stage_event(const hunt::Progress& progress, std::string_view words);
std::string test_event(const judge::Trial& test, Lang lang);
std::string counterexample_event(const judge::Trial& counterexample, Lang lang);
std::string result_event(const check::Outcome& outcome, const Epilogue& epilogue, Lang lang);
std::string error_event(const Error& error, Lang lang);

} // namespace puri::report
