#pragma once

#include <sys/types.h>

#include <cstdint>
#include <span>
#include <vector>

namespace puri::run {

/// The children of `parent`, then theirs, and so on. Those that have ended but were not waited for are among them.
std::vector<pid_t> descendants(pid_t parent);

/// The same from the parent of every process on the machine, for a kernel that keeps no lists of children.
std::vector<pid_t> descendants_by_scan(pid_t parent);

/// Whether a process, or the process of a thread, is among the descendants of `ancestor`.
bool descends_from(pid_t process, pid_t ancestor);

/// The CPU time of `processes` and of the children that they have waited for, to a hundredth of a second.
double cpu_seconds(std::span<const pid_t> processes);

/// The memory that `processes` hold now. A page that they share counts once.
std::uint64_t resident_bytes(std::span<const pid_t> processes);

/// The longest that one of their threads has been ready to run while every core was busy.
double queued_seconds(std::span<const pid_t> processes);

/// Whether all their threads sleep, and one of them until a pipe can be read.
bool wait_for_input(std::span<const pid_t> processes);

/// Whether Ctrl-Z, or another signal, has stopped `process`.
bool is_suspended(pid_t process);

/// How many cores puri may run on.
unsigned usable_cores();

/// The ids of all its threads.
std::vector<pid_t> threads_of(pid_t process);

} // namespace puri::run
