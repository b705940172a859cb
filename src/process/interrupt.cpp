#include "process/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <utility>

namespace puri::run {
namespace {

constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

std::atomic<bool> got_signal{false};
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
    return got_signal || own_stop.stop_requested();
}

bool signalled() {
    return got_signal;
}

StopScope::StopScope(std::stop_token stop) : before_(std::exchange(own_stop, std::move(stop))) {}

StopScope::~StopScope() {
    own_stop = std::move(before_);
}

std::stop_token StopScope::current() {
    return own_stop;
}

} // namespace puri::run
