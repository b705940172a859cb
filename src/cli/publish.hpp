#pragma once

#include "cli/options.hpp"
#include "report/tables.hpp"

namespace puri::cli {

/// Prints an outcome as the flags ask, or as a row of `table`, and writes the files that they name.
void publish(const Options& options, const run::Source& solution, check::Outcome& outcome, report::Epilogue epilogue,
             const std::optional<report::SourceTable>& table);

} // namespace puri::cli
