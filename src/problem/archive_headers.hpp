#pragma once

#include "problem/archive.hpp"

namespace puri::problem {

/// Whether the archive's programs are in C++, so that checks are quicker after `precompile_headers`.
bool has_headers(Archive archive);

/// Builds a few empty programs in the ways that a check does, which leaves their headers precompiled in the cache.
/// A failure is left for a check to report.
void precompile_headers(Archive archive);

} // namespace puri::problem
