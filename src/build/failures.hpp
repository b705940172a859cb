#pragma once

#include "process/result.hpp"
#include "text/files.hpp"

namespace puri::run {

/// Throws an Error if a tool that failed in `folder` did so on a full disk.
void expect_free_space(const Result& result, const fs::path& folder);

/// An Error that quotes what `tool` said as it failed.
Error does_not_work(const std::string& tool, const Result& result);

/// Throws that Error unless `tool` has succeeded.
void expect_success(const std::string& tool, const Result& result);

/// Whether a compiler took the source, and its linker then failed.
bool is_link_failure(const Result& result);

} // namespace puri::run
