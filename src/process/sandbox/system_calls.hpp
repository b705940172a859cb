#pragma once

// The part of the sandbox that seccomp enforces: what a program may ask of the kernel.

namespace puri::run {

/// Leaves this process and all that it starts only the system calls that computing needs, for good.
/// Gives 0 or an errno value.
int limit_system_calls();

} // namespace puri::run
