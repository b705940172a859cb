#pragma once

#include "text/error.hpp"

#include <unistd.h>

#include <utility>

namespace puri::run {

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    int number() const { return number_; }

private:
    int number_;
};

/// "cannot run programs: why", for an errno value.
Error cannot_run_programs(int error_number);

/// Takes what a system call returned. Throws an Error with the cause in errno if that was a failure.
Descriptor opened(int number);

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe make_pipe();

} // namespace puri::run
