#pragma once

#include "check/prepared_problem.hpp"

namespace puri::check {

/// The last counterexample for one source path and problem, kept in the cache folder. Losing it does no harm.
class LastFailure {
public:
    LastFailure(const fs::path& source, const judge::Problem& problem, const Effort& effort);

    /// Nothing if there is none; or if this very command found it, with --seed and --tests, and must find it the same
    /// way.
    std::optional<std::string> recall() const;

    /// Where it was written, if it could be.
    std::optional<fs::path> keep(std::string_view input) const;

private:
    fs::path file_;
    fs::path stamp_file_;
    std::string stamp_; ///< Tells this command and source from any other. Empty without --tests.
};

} // namespace puri::check
