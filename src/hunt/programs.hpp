#pragma once

#include "hunt/guide/observation.hpp"
#include "judge/trial.hpp"
#include "judge/validator.hpp"

#include <utility>

namespace puri::hunt {

using judge::Trial;
using judge::Verdict;
using run::Start;

/// All that the hunt sees of the solution and of the problem's programs. Each thread has its own.
class Programs {
public:
    virtual ~Programs() = default;

    /// By the Clock. After it, the problem's programs throw run::OutOfTime. A run of the solution is never cut short.
    double deadline = run::never;

    /// Before the first `generate`. Throws an Error if one does not build.
    virtual void build_generators() = 0;

    /// An input from the generator program `which`. Throws an Error if that fails.
    virtual std::string generate(std::size_t which, std::uint64_t seed, std::uint64_t index) = 0;

    /// Why a validator does not accept the trial's input.
    virtual std::optional<judge::Validity> objection(const Trial& trial) = 0;

    virtual run::Result run_reference(std::string_view input, Start start, const run::Limits& limits) = 0;
    virtual run::Result run_solution(std::string_view input, Start start, const run::Limits& limits) = 0;

    /// Whether `output` is right for a trial that has an expected output, or else by a lone checker. Throws an Error if
    /// the checker fails.
    virtual judge::Decision check(const Trial& trial, std::string_view output) = 0;

    /// On an expected output that the reference gave. The first call may take seconds.
    virtual judge::Opinion second_opinion(const Trial& trial) = 0;

    /// Starts the instrumented builds, unless they have begun. For one thread only.
    virtual void instrument(bool wait) = 0;
    virtual bool can_observe(Side side) const = 0;

    /// Nothing if that side has no instrumented build yet. A run that fails counts as cut short before its first step.
    virtual std::optional<run::Coverage> observe(Side side, std::string_view input) = 0;

    /// For a problem that states none. It may take long.
    virtual double measure_time_limit() = 0;
};

/// Lifts the deadline while it lives, for the few runs that decide whether a failure is believed.
class Overtime {
public:
    explicit Overtime(Programs& programs)
        : programs_(programs), deadline_(std::exchange(programs.deadline, run::never)) {}
    Overtime(const Overtime&) = delete;
    Overtime& operator=(const Overtime&) = delete;
    ~Overtime() { programs_.deadline = deadline_; }

private:
    Programs& programs_;
    double deadline_;
};

} // namespace puri::hunt
