#pragma once

#include "judge/problem.hpp"
#include "report/style.hpp"
#include "steps/last_counterexample.hpp"
#include "steps/walkthrough.hpp"

#include <functional>

namespace puri::report {

// The steps of the user's own program. `hints` tell why it ended as it did.

/// The input, the table of the steps, the output, and what led to a wrong word or a crash.
std::string walkthrough_text(const steps::Walkthrough& walk, const Notes& hints, const Style& style);

/// A table that fits a screen, with a column for each variable that changes.
std::string table_text(const steps::Walkthrough& walk, const Style& style);

/// Where the run of an edit parts from this one; or else the few steps that led to the failure. It may be empty.
std::string failing_steps_text(const steps::Walkthrough& walk, const Style& style);

/// "the first wrong word is 0, where 1 is expected", or that it crashed. Empty if neither holds.
Message failure_words(const steps::Walkthrough& walk);

/// That the steps stop early, or that the watched run went another way than the plain one.
std::vector<Message> caveats_of(const steps::Walkthrough& walk);

/// One object on one line, handed to `write` piece by piece: with every value written out, it can be very long.
void write_walkthrough_json(const steps::Walkthrough& walk, const Notes& hints, Lang lang,
                            const std::function<void(std::string_view)>& write);

/// A section for an `html_page` that has `Scripts::with_run`.
std::string walkthrough_html(const steps::Walkthrough& walk, Lang lang);

std::string walkthrough_page(const steps::Walkthrough& walk, const Notes& hints, Lang lang);

/// A post for a blog: the problem, the code, the steps on an example, and the counterexample that it once had.
std::string walkthrough_post(const steps::Walkthrough& walk, const std::optional<judge::Problem>& problem,
                             const std::optional<steps::LastCounterexample>& counterexample, Lang lang);

} // namespace puri::report
