#pragma once

#include "judge/trial.hpp"

namespace puri::why {

/// Up to three conditions, in words and with the spec's own names, that all the failing trials meet and most passing
/// ones do not. Nothing if there are too few of either to tell.
std::optional<Note> what_failures_share(const spec::Spec& spec, std::span<const judge::Trial* const> trials);

} // namespace puri::why
