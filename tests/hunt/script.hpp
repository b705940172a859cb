#pragma once

#include "hunt/search/search.hpp"
#include "hunt/shrink/shrink.hpp"
#include "process/interrupt.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <mutex>
#include <numeric>
#include <sstream>

namespace puri::hunt {

using Numbers = std::vector<std::int64_t>;

/// What a scripted program does on one input.
struct Act {
    std::int64_t prints = 0;
    double seconds = 0.001;
    int status = 0;
    std::uint64_t bytes = run::megabyte;
};

inline std::int64_t sum_of(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

/// A hunt whose programs are functions of the input's numbers, under a clock that moves only while they run.
class Script : public testing::Test {
protected:
    std::function<Act(const Numbers&)> reference = [](const Numbers& numbers) { return Act{sum_of(numbers), 0}; };
    std::function<Act(const Numbers&, Start)> solution = [](const Numbers& numbers, Start) {
        return Act{sum_of(numbers)};
    };
    std::function<bool(const Numbers&)> validator;
    std::function<std::string(std::uint64_t index)> generator;
    std::function<bool(const Numbers&)> doubted = [](const Numbers&) { return false; };
    std::array<std::function<run::Coverage(const Numbers&)>, 2> observers;
    bool instrumented = false; ///< Whether the hunt has asked for those.
    double validator_seconds = 0;
    double deadline_seconds = run::never;

    judge::Problem problem{.spec = {{"spec", "n:1..2000; a[n]:1..1000"}}};
    std::string learned; ///< In place of the problem's spec.
    std::optional<run::Limits> accepted_within;
    Terms terms;
    Tuning tuning;
    std::vector<std::string> solved; ///< Each input that the solution got, in order.

    double now() const { return clock_.now(); }

    /// Call it after setting the script.
    Workers& workers(std::size_t count = 1) {
        if (generator) problem.generators = {{"gen"}};
        setup_.emplace(hunt::Setup{.problem = problem,
                                   .clock = clock_,
                                   .spec = judge::spec_of(problem),
                                   .learned = learned.empty() ? nullptr : spec::parse(learned),
                                   .reference = run::Limits{.cpu_seconds = 2},
                                   .accepted_within = accepted_within,
                                   .has_validator = bool(validator),
                                   .seed = 1,
                                   .tuning = tuning});
        programs_.clear();
        while (programs_.size() < count) programs_.push_back(std::make_unique<Scripted>(*this));
        workers_.emplace(*setup_, programs_).set_deadline(deadline_seconds);
        return *workers_;
    }

    Findings hunt_for(const Effort& effort, std::size_t count = 1) {
        Workers& all = workers(count);
        return search(all, effort, run_given(all.first(), terms, {}));
    }

    /// The trial of `input`, as the hunt would first meet it.
    Trial met(const std::string& input, Start start = Start::warm) {
        Trial trial{input};
        workers().first().attempt(trial, start, terms.limits());
        return trial;
    }

    Confirmation confirmed(const std::string& input) {
        const Trial trial = met(input);
        return confirm(workers().first(), terms, trial);
    }

private:
    struct SteppedClock : Clock {
        double now() const override { return seconds; }
        std::atomic<double> seconds = 0;
    };

    class Scripted : public Programs {
    public:
        explicit Scripted(Script& script) : script_(script) {}

        std::string generate(std::size_t /*which*/, std::uint64_t /*seed*/, std::uint64_t index) override {
            return script_.generator(index);
        }

        std::optional<judge::Validity> objection(const Trial& trial) override {
            script_.clock_.seconds += script_.validator_seconds;
            if (script_.now() > deadline) throw run::OutOfTime();
            if (!script_.validator || script_.validator(numbers_in(trial.input))) return std::nullopt;
            return judge::Validity{judge::Validity::Kind::invalid, verbatim("refused")};
        }

        judge::Opinion second_opinion(const Trial& trial) override {
            return script_.doubted(numbers_in(trial.input)) ? judge::Opinion{Note("reference-suspect", "ref", 1, "")}
                                                            : judge::Opinion();
        }

        run::Result run_reference(std::string_view input, Start /*start*/, const run::Limits& limits) override {
            return result_of(script_.reference(numbers_in(input)), limits);
        }

        run::Result run_solution(std::string_view input, Start start, const run::Limits& limits) override {
            const std::scoped_lock lock(script_.mutex_);
            script_.solved.emplace_back(input);
            return result_of(script_.solution(numbers_in(input), start), limits);
        }

        judge::Decision check(const Trial& trial, std::string_view output) override {
            return {*trial.expected == output};
        }

        void build_generators() override {}

        void instrument(bool /*wait*/) override { script_.instrumented = true; }

        bool can_observe(Side side) const override { return script_.instrumented && script_.observers[side]; }

        std::optional<run::Coverage> observe(Side side, std::string_view input) override {
            return can_observe(side) ? std::optional(script_.observers[side](numbers_in(input))) : std::nullopt;
        }

        double measure_time_limit() override { return 7; }

    private:
        static Numbers numbers_in(std::string_view input) {
            std::istringstream words{std::string(input)};
            return {std::istream_iterator<std::int64_t>(words), {}};
        }

        run::Result result_of(const Act& act, const run::Limits& limits) {
            const double seconds = std::min(act.seconds, limits.cpu_seconds);
            script_.clock_.seconds += seconds;
            const run::Ending ending = act.bytes > limits.memory_bytes    ? run::Ending::memory_limit
                                       : act.seconds > limits.cpu_seconds ? run::Ending::cpu_limit
                                                                          : run::Ending::exited;
            return {ending, act.status, seconds, seconds, act.bytes, std::to_string(act.prints)};
        }

        Script& script_;
    };

    SteppedClock clock_;
    std::mutex mutex_;
    std::optional<hunt::Setup> setup_;
    std::vector<std::unique_ptr<Programs>> programs_;
    std::optional<Workers> workers_;
};

} // namespace puri::hunt
