#pragma once

#include "check/outcome.hpp"

namespace puri::steps {

/// What `explain` needs of the last check that a source has failed. It is kept in the cache folder.
struct LastCounterexample {
    std::string input; ///< For a function, the lines `name = value`.
    std::string expected;
    std::string actual;
    std::optional<judge::Difference> difference; ///< Where a comparison rejected the output.
    std::string source;                          ///< As it was then.
    std::string problem;                         ///< Its name or its absolute folder, if it has one.
    std::string call;                            ///< The function's or the class's name, if one is called.
    std::string language;
};

/// Nothing for a failure that `explain` cannot repeat: one with files, a dialogue or earlier calls.
std::optional<LastCounterexample> counterexample_in(const check::Outcome& outcome);

/// Keeps the counterexample of `outcome` in place of its source's last, if it has one. Gives up quietly.
void keep_counterexample(const check::Outcome& outcome);

std::optional<LastCounterexample> recall_counterexample(const fs::path& source);

} // namespace puri::steps
