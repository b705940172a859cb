#pragma once

#include <exception>

namespace puri::run {

/// From now on SIGINT, SIGTERM and SIGHUP do not end puri, but make `interrupted` true.
void catch_interrupts();

bool interrupted();

/// Thrown by builds and runs, promptly and in every thread, once `interrupted` is true. Their processes are gone.
struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

} // namespace puri::run
