#pragma once

#include "spec/syntax.hpp"

namespace puri::spec {

/// Gives a parsed spec its fields, binds its names, types its expressions and folds its constants.
/// Throws an Error at the first mistake.
void check(Syntax& syntax);

} // namespace puri::spec
