#include "process/same_core.hpp"

#include "process/processes.hpp"

#include <utility>

namespace puri::run {

SameCore::SameCore(pid_t server, int& its_core) {
    const int core = sched_getcpu();
    cpu_set_t only{};
    if (sched_getaffinity(0, sizeof usable_, &usable_) != 0 || core < 0) return;
    CPU_SET(core, &only);
    sched_setaffinity(0, sizeof only, &only);
    if (std::exchange(its_core, core) != core) sched_setaffinity(server, sizeof only, &only);
}

SameCore::~SameCore() {
    sched_setaffinity(0, sizeof usable_, &usable_);
}

void SameCore::release(std::span<const pid_t> processes) const {
    for (const pid_t process : processes)
        for (const pid_t thread : threads_of(process)) sched_setaffinity(thread, sizeof usable_, &usable_);
}

} // namespace puri::run
