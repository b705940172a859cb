#pragma once

#include "cli/options.hpp"
#include "report/tables.hpp"

namespace puri::cli {

/// Prints an outcome as the flags ask, or as a row of `table`, and writes the files that they name.
class Publisher {
public:
    Publisher(const Options& options, const std::optional<report::SourceTable>& table)
        : options_(options), table_(table) {}

    /// Prints the counterexample ahead of the rest, if the report is plain text.
    void begin(const check::Outcome& outcome, const report::Epilogue& epilogue);

    void finish(const check::Outcome& outcome, report::Epilogue epilogue) const;

private:
    std::string report_of(const check::Outcome& outcome, const report::Epilogue& epilogue) const;

    const Options& options_;
    const std::optional<report::SourceTable>& table_;
    bool has_begun_ = false;
};

} // namespace puri::cli
