#include "run/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace puri::run {
namespace {

std::atomic<bool> signalled{false};

void note_signal(int /*number*/) {
    signalled = true;
}

} // namespace

void catch_interrupts() {
    std::signal(SIGINT, note_signal);
    std::signal(SIGTERM, note_signal);
    const bool under_nohup = std::signal(SIGHUP, note_signal) == SIG_IGN;
    if (under_nohup) std::signal(SIGHUP, SIG_IGN);
}

bool interrupted() {
    return signalled;
}

} // namespace puri::run
