#include "check/instrumented.hpp"

#include "languages/build.hpp"
#include "process/interrupt.hpp"

namespace puri::check {

void InstrumentedBuilds::start() {
    for (const hunt::Side side : hunt::sides) {
        if (!sources_[side] || builds_[side].valid()) continue;
        std::packaged_task<std::optional<run::Program>(std::stop_token)> task([&, side](const std::stop_token& stop) {
            run::interrupt_this_thread_by(stop);
            std::optional<run::Program> built;
            run::until_interrupted([&] { built = run::build_instrumented(*sources_[side]); });
            return built;
        });
        builds_[side] = task.get_future();
        threads_.emplace_back(std::move(task));
    }
}

void InstrumentedBuilds::wait() const {
    for (const auto& build : builds_)
        if (build.valid()) build.wait();
}

const run::Program* InstrumentedBuilds::get(hunt::Side side) const {
    const auto build = builds_[side];
    const bool ready = build.valid() && build.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return ready && build.get() ? &*build.get() : nullptr;
}

} // namespace puri::check
