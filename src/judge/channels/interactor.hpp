#pragma once

#include "judge/problem.hpp"
#include "process/channels/channel.hpp"

namespace puri::judge {

/// A dialogue with the problem's interactor, which gets the input as a file. The answer is what that writes for a
/// checker. `problem` must outlive it. Throws an Error if the interactor does not build, as do its runs if it fails.
std::shared_ptr<const run::Channel> interactor_channel(const Problem& problem);

} // namespace puri::judge
