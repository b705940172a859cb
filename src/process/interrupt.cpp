#include "process/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace puri::run {
namespace {

constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

std::atomic<bool> got_signal{false};
std::atomic<bool> is_cancelled{false};
thread_local std::stop_token own_stop;

void note_signal(int /*number*/) {
    got_signal = true;
}

} // namespace

InterruptCatcher::InterruptCatcher() {
    for (std::size_t i = 0; i < signals.size(); ++i) handlers_before_[i] = std::signal(signals[i], note_signal);
    const bool under_nohup = handlers_before_.back() == SIG_IGN;
    if (under_nohup) std::signal(SIGHUP, SIG_IGN);
}

InterruptCatcher::~InterruptCatcher() {
    for (std::size_t i = 0; i < signals.size(); ++i) std::signal(signals[i], handlers_before_[i]);
    got_signal = false;
}

bool interrupted() {
    return got_signal || is_cancelled || own_stop.stop_requested();
}

void set_cancelled(bool cancelled) {
    is_cancelled = cancelled;
}

bool signalled() {
    return got_signal;
}

void interrupt_this_thread_by(std::stop_token stop) {
    own_stop = std::move(stop);
}

} // namespace puri::run
