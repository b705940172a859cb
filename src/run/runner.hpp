#pragma once

#include "run/program.hpp"
#include "run/result.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace puri::run {

/// Runs one program on input after input, each time in an empty folder. For one thread at a time.
/// No process outlives its run, or puri. `main` need not set anything up for that.
class Runner {
public:
    virtual ~Runner() = default;

    /// The limits are taken as given: see Program::allowed. A change of the memory limit costs a restart.
    /// Paths among `arguments` must be absolute. Throws Interrupted, or an Error if nothing can be started.
    virtual Result run(std::string_view input, const Limits& limits, std::span<const std::string> arguments = {}) = 0;
};

/// A fresh process for each run, as on a judge.
std::unique_ptr<Runner> plain_runner(Program program);

/// Many times faster for every built-in language but Go. It starts on first use, and turns to plain starts by itself
/// for a program that it cannot serve. Its times leave out start-up, so confirm failures with a plain runner.
std::unique_ptr<Runner> warm_runner(Program program);

} // namespace puri::run
