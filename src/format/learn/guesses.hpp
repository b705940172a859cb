#pragma once

#include "format/learn/format.hpp"

namespace puri::learn {

/// Adds the conditions that validators check with sets, sorting and graph searches, wherever they could apply.
/// The weaker ones come first.
void add_guesses(Format& format);

/// Keeps to what a judge's own tests would hold, where the validator allows much more: a huge number of huge cases,
/// or any character at all.
void add_restraint(Format& format);

} // namespace puri::learn
