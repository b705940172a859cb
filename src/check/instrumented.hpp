#pragma once

#include "hunt/guide/observation.hpp"
#include "languages/program.hpp"

#include <future>
#include <thread>

namespace puri::check {

/// The instrumented builds of the solution and the reference, made in the background. Only one thread starts and ends
/// them, and any may ask for them.
class InstrumentedBuilds {
public:
    InstrumentedBuilds(run::Source solution, std::optional<run::Source> reference)
        : sources_{std::move(solution), std::move(reference)} {}

    /// Does nothing the second time.
    void start();
    void wait() const;

    /// Stops those that are under way.
    void abandon() { threads_.clear(); }

    /// Null until it is ready, and for good if it cannot be built.
    const run::Program* get(hunt::Side side) const;

private:
    std::array<std::optional<run::Source>, 2> sources_;
    std::array<std::shared_future<std::optional<run::Program>>, 2> builds_;
    std::vector<std::jthread> threads_;
};

} // namespace puri::check
