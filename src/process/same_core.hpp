#pragma once

#include <sched.h>

#include <span>

namespace puri::run {

/// While it lives, the calling thread and a server stay on the core that the thread is on, and so does what the server
/// forks. They only ever wait for each other, and waking another core costs more than a short run.
class SameCore {
public:
    /// `its_core` is where the server was put the last time.
    SameCore(pid_t server, int& its_core);
    SameCore(const SameCore&) = delete;
    SameCore& operator=(const SameCore&) = delete;
    ~SameCore();

    /// Lets `processes` use every core again, so that a long run does not queue while another core is free.
    void release(std::span<const pid_t> processes) const;

private:
    cpu_set_t usable_{};
};

} // namespace puri::run
