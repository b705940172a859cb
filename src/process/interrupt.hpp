#pragma once

#include <array>
#include <exception>
#include <future>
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

/// Whether the user has asked puri to end, or the work of this thread has been asked to stop.
bool interrupted();

/// Whether the user has asked puri to end.
bool signalled();

/// While one lives, a request to `stop` interrupts the thread that made it, as a signal would.
class StopScope {
public:
    explicit StopScope(std::stop_token stop);
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope();

    /// The token of this thread's innermost scope.
    static std::stop_token current();

private:
    std::stop_token before_;
};

/// As std::async, and the new thread stops with the one that starts it.
template <class Work, class... Arguments>
auto in_background(Work work, Arguments... arguments) {
    return std::async(std::launch::async, [work = std::move(work), ... arguments = std::move(arguments),
                                           stop = StopScope::current()]() mutable {
        const StopScope scope(stop);
        return work(arguments...);
    });
}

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
