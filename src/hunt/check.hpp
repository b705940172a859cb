#pragma once

#include "hunt/outcome.hpp"

#include <functional>

namespace puri::hunt {

struct Progress {
    enum class Stage { building, testing, hunting, shrinking, diagnosing };
    Stage stage = Stage::building;
    std::size_t tests = 0;
    std::size_t bytes = 0; ///< Of the smallest failing input so far.
};

struct Request {
    run::Source solution;
    judge::Problem problem;
    std::optional<fs::path> input; ///< The user's own failing input.
    std::optional<double> budget;  ///< Seconds for the hunt.
    std::optional<std::uint64_t> tests;
    std::uint64_t seed = 0;
    unsigned workers = 1;
    std::function<void(const Progress&)> progress = [](const Progress&) {};
};

/// Judges a solution: on the given tests, then on generated inputs. A failure is confirmed, shrunk and diagnosed.
/// An interrupt ends it with the best result so far. Throws an Error if the problem's own parts are at fault.
Outcome check(const Request& request);

} // namespace puri::hunt
