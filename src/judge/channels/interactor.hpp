#pragma once

#include "judge/problem.hpp"
#include "process/channels/channel.hpp"

namespace puri::judge {

/// A dialogue with the problem's interactor, which gets the input as a file. The answer is what that writes for a
/// checker. `problem` must outlive it. Throws an Error if the interactor does not build, as do its runs if it fails.
std::shared_ptr<const run::Channel> interactor_channel(const Problem& problem);

/// Only saved tests have an answer file. If the interactor needs it, this takes from `problem` all that makes or
/// shrinks inputs. It finds out by running the reference, or else `solution`, on a few tests with and without their
/// answers.
void limit_to_saved_tests_if_needed(Problem& problem, const run::Source& solution);

} // namespace puri::judge
