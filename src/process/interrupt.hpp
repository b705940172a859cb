#pragma once

#include <array>
#include <exception>
#include <stop_token>

namespace puri::run {

/// While one lives, SIGINT, SIGTERM and SIGHUP do not end puri, but make `interrupted` true. With it that ends too, so
/// the next piece of work starts afresh.
class InterruptCatcher {
public:
    InterruptCatcher();
    InterruptCatcher(const InterruptCatcher&) = delete;
    InterruptCatcher& operator=(const InterruptCatcher&) = delete;
    ~InterruptCatcher();

private:
    std::array<void (*)(int), 3> handlers_before_;
};

bool interrupted();

/// While `cancelled`, all threads are interrupted as by a signal, though `signalled` stays false.
void set_cancelled(bool cancelled);

/// Whether the user has asked puri to end.
bool signalled();

/// From now on, a request to `stop` interrupts the calling thread as a signal would, and no other.
void interrupt_this_thread_by(std::stop_token stop);

/// Thrown by builds and runs, promptly and in every thread, once `interrupted` is true. Their processes are gone.
struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

/// Thrown by a run at the deadline of its limits.
struct OutOfTime : Interrupted {};

/// Does `work` as far as it comes, for a caller that returns its partial result. False if it was stopped.
template <class Work>
bool until_interrupted(Work work) {
    try {
        work();
        return true;
    } catch (const Interrupted&) {
        return false;
    }
}

} // namespace puri::run
