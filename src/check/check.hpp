#pragma once

#include "check/outcome.hpp"
#include "hunt/search/search.hpp"

namespace puri::check {

struct Request {
    run::Source solution;
    judge::Problem problem;
    hunt::GivenInputs given;
    hunt::Effort effort;
    std::uint64_t seed = 0;
    unsigned workers = 1;
    hunt::Tuning tuning;
    bool locates = false;       ///< Whether to go on from a failure to the line at fault.
    bool confines_edits = true; ///< Whether the edited programs that this runs get the sandbox.
    std::function<void(const hunt::Progress&)> progress = [](const hunt::Progress&) {};
};

/// Judges a solution: on the given tests, then on generated inputs. A failure is confirmed, shrunk and diagnosed.
/// With a number of seconds for the hunt, the whole has a deadline. An interrupt ends it with the best result so far.
/// Throws an Error if the problem's own parts are at fault.
/// The outcome points into the request's problem.
Outcome check(const Request& request);

/// Runs every saved test once, and builds nothing that those do not need. There is no hunt, and no deadline.
Outcome run_tests(const Request& request);

} // namespace puri::check
