#pragma once

#include "cli/options.hpp"

namespace puri::cli {

// Each command returns its exit status, or throws an Error, which is status 2.

int list(const Options& options);
int archive(const Options& options);
int show(const Options& options);
int solve(const Options& options);
int explain(const Options& options);
int explain_source(const Options& given);
int run_once(const Options& options);
int judge_sources(const Options& options); ///< `test`, `check` and `why`.
int validate(const Options& options);
int gen(const Options& options);
int new_problem(const Options& options);
int listen(const Options& options);

} // namespace puri::cli
