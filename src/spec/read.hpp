#pragma once

#include "spec/spec.hpp"
#include "spec/walk.hpp"

namespace puri::spec {

/// Restarts `walk` and fills it from `input`. False if the input is invalid; `validate` can then say why.
bool read(Walk& walk, std::string_view input, Layout layout);

} // namespace puri::spec
