#pragma once

#include <sys/types.h>

// Where Landlock is too old to keep signals inside the sandbox, the kernel asks the warden about each one.

namespace puri::run {

/// From now on, each signal that this process or a descendant sends waits for an answer.
/// Gives the descriptor on which the questions arrive, or -1. A process can have only one such listener above it, and
/// under WSL's mirrored networking init has taken it.
int hold_signals();

/// Answers on a thread of its own, until this process ends: a signal may reach its descendants, and nobody else.
void guard_signals(int questions);

/// For when nobody can be asked: from now on this process and its descendants may signal only their own group.
/// Gives 0 or an errno value.
int refuse_signals(pid_t warden);

} // namespace puri::run
