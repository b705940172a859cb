#pragma once

#include "hunt/search/search.hpp"
#include "hunt/shrink/shrink.hpp"
#include "scripted_programs.hpp"

#include <gmock/gmock.h>

#include <mutex>

namespace puri::hunt {

/// A hunt among scripted programs.
class Script : public testing::Test, public ScriptedPrograms, Solution {
protected:
    std::function<Act(const Numbers&, Start)> solution = [](const Numbers& numbers, Start) {
        return Act{sum_of(numbers)};
    };
    std::array<std::function<run::Coverage(const Numbers&)>, 2> observers;
    std::function<void()> new_process; ///< If set, the judge makes all calls in one process, which this starts.
    bool instrumented = false;         ///< Whether the hunt has asked for those.
    double deadline_seconds = run::never;

    judge::Problem problem{.spec = {{"spec", "n:1..2000; a[n]:1..1000"}}};
    std::string learned; ///< In place of the problem's spec.
    std::optional<run::Limits> accepted_within;
    bool trusts = false;
    Terms terms;
    Tuning tuning;
    std::vector<std::string> solved; ///< Each input that the solution got, in order.

    /// Call it after setting the script.
    const Workers& workers(std::size_t count = 1) {
        if (generator) problem.generators = {{"gen"}};
        format_ = learned.empty() ? format::given_format(problem)
                                  : format::InputFormat{format::Origin::validator, learned, spec::parse(learned)};
        format_.has_generator = bool(generator);
        format_.has_validator = bool(validator);
        chosen_.emplace("ref", run::Limits{.cpu_seconds = 2}, accepted_within, !others.empty());
        setup_.emplace(hunt::Setup{.problem = problem,
                                   .format = format_,
                                   .reference = &*chosen_,
                                   .clock = *this,
                                   .events = nobody_,
                                   .seed = 1,
                                   .tuning = tuning,
                                   .trusts = trusts});
        std::vector<Worker> all;
        while (all.size() < count) all.emplace_back(*setup_, all.size(), *this, static_cast<Solution&>(*this));
        return workers_.emplace(Workers(std::move(all)).until(deadline_seconds));
    }

    Findings hunt_for(const Budget& budget, std::size_t count = 1) {
        const Workers& all = workers(count);
        return search(all, budget, run_given(all, terms, {}));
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
    run::Result run(const Trial& trial, Start start, const run::Limits& limits) override {
        const std::scoped_lock lock(mutex_);
        solved.emplace_back(trial.input);
        if (new_process) new_process();
        for (const std::string& input : trial.earlier) solution(numbers_in(input), start);
        return result_of(solution(numbers_in(trial.input), start), limits);
    }

    bool shares_process() const override { return bool(new_process); }
    void instrument(bool /*wait*/) override { instrumented = true; }
    bool can_observe(Side side) const override { return instrumented && observers[side]; }

    std::optional<run::Coverage> observe(Side side, std::string_view input, double /*deadline*/) override {
        return can_observe(side) ? std::optional(observers[side](numbers_in(input))) : std::nullopt;
    }

    std::mutex mutex_;
    EventSink nobody_;
    format::InputFormat format_;
    std::optional<reference::Chosen> chosen_;
    std::optional<hunt::Setup> setup_;
    std::optional<Workers> workers_;
};

} // namespace puri::hunt
