#pragma once

#include "code/dialect.hpp"

namespace puri::why {

/// Nulls the changes with which a compiler's `log` on `file` finds fault. For an error on one of the source's own
/// lines, such as a variable that may now be unset, those are all in its function. False if there are none.
bool drop_refused(std::vector<const run::Change*>& changes, const run::Switched& switched, const run::Outline& outline,
                  std::string_view log, std::string_view file);

} // namespace puri::why
