#pragma once

// Where Landlock is too old to keep signals inside the sandbox, the kernel asks the warden about each one.

namespace puri::run {

/// From now on, each signal that this process or a descendant sends waits for an answer.
/// Gives the descriptor on which the questions arrive, or a negated errno value.
int hold_signals();

/// Answers on a thread of its own, until this process ends: a signal may reach its descendants, and nobody else.
void guard_signals(int questions);

} // namespace puri::run
