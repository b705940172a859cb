#include "check/running_solution.hpp"

#include "judge/trusted.hpp"
#include "languages/build.hpp"
#include "languages/family.hpp"
#include "process/channels/channel.hpp"
#include "process/interrupt.hpp"

namespace puri::check {

void InstrumentedBuilds::start() {
    for (const hunt::Side side : hunt::sides) {
        if (!sources_[side] || builds_[side].valid()) continue;
        builds_[side] = run::in_background([this, side] {
            const std::stop_callback with_the_check(run::StopScope::current(), [this] { abandon(); });
            const run::StopScope scope(stop_.get_token());
            std::optional<run::Program> built;
            run::until_interrupted([&] { built = run::build_instrumented(*sources_[side]); });
            return built;
        });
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

RunningSolution::RunningSolution(const run::Program& solution, InstrumentedBuilds& instrumented)
    : channel_(solution.source.channel), plain_(solution), instrumented_(instrumented) {
    const run::Family& family = *solution.language.family;
    if (family.varies_between_starts(run::Code(*solution.text, family.traits.quoting))) plain_.vary_early();
}

run::Result RunningSolution::run(const judge::Trial& trial, run::Start start, const run::Limits& limits) {
    plain_.expected = trial.expected ? std::string_view(*trial.expected) : "";
    const std::string all_calls = trial.earlier.empty() ? "" : channel_->after_calls(trial.earlier, trial.input);
    const std::string_view input = trial.earlier.empty() ? trial.input : all_calls;
    return start == run::Start::fresh ? plain_.run_fresh(input, limits) : plain_.run(input, limits);
}

bool RunningSolution::shares_process() const {
    return channel_ && channel_->shares_process();
}

void RunningSolution::instrument(bool wait) {
    instrumented_.start();
    if (wait) instrumented_.wait();
}

std::optional<run::Coverage> RunningSolution::observe(hunt::Side side, std::string_view input, double deadline) {
    constexpr run::Limits limits{.cpu_seconds = 1, .memory_bytes = 1024 * run::megabyte};
    if (!can_observe(side)) return std::nullopt;
    if (!observed_[side]) observed_[side].emplace(*instrumented_.get(side)).trust_warm_starts();
    const run::Result result = observed_[side]->run(input, judge::until(deadline, limits));
    const auto coverage = result.ok() ? run::coverage_in(result.output) : std::nullopt;
    return coverage.value_or(run::Coverage{.cut_short = true});
}

} // namespace puri::check
