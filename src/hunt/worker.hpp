#pragma once

#include "hunt/reference_timeouts.hpp"
#include "hunt/setup.hpp"
#include "judge/generators.hpp"

namespace puri::hunt {

/// Why an input is no test of the solution.
struct Dismissal {
    enum class Kind {
        invalid,
        validator_crash,
        reference_crash,
        misfit, ///< A learned format made it, and went past what the validator or the reference takes. Nobody's fault.
    };
    Kind kind;
    Message why;
};

/// Takes an input past the validators, the reference and the solution, on one thread.
class Worker {
public:
    Worker(const Setup& given, Programs& own, ReferenceTimeouts& timeouts);

    /// Needs a spec. Throws an Error if it cannot be met.
    spec::Generated from_spec(const spec::Recipe& recipe) { return generator_->generate(recipe); }

    double seconds_left() const { return programs.deadline - setup.clock.now(); }

    /// Throws run::OutOfTime past the deadline, and run::Interrupted.
    void expect_time() const;

    /// Asks the validators. The spec is not asked: inputs come from it, or have been tidied by it.
    std::optional<Dismissal> validate(const Trial& trial);

    /// Fills in the expected output, unless the reference is too slow for it.
    std::optional<Dismissal> answer(Trial& trial);

    /// Before a failure that has no expected output is believed: the reference may yet refuse the input at once.
    bool is_refused(const Trial& failure);

    /// Runs the solution and gives the verdict.
    void judge(Trial& trial, Start start, const run::Limits& limits);

    /// Checks the output of a trial that has the verdict of its run, if anything can.
    void rule_on(Trial& trial);

    /// Validates, answers and judges.
    std::optional<Dismissal> attempt(Trial& trial, Start start, const run::Limits& limits);

    const Setup& setup;
    Programs& programs;

private:
    std::optional<Dismissal> ask_reference(Trial& trial);

    bool reference_struggled(const Trial& trial) const;

    ReferenceTimeouts& timeouts_;
    run::Result last_answer_; ///< Of the reference, without its output.
    std::optional<judge::SpecGenerator> generator_;
};

/// One worker for each of `programs`.
class Workers {
public:
    Workers(const Setup& setup, std::span<const std::unique_ptr<Programs>> programs);

    /// For the stages that run one input at a time.
    Worker& first() { return all_.front(); }
    std::size_t size() const { return all_.size(); }
    std::size_t index_of(const Worker& worker) const { return &worker - all_.data(); }
    const ReferenceTimeouts& timeouts() const { return timeouts_; }

    void set_deadline(double deadline);

    /// Runs jobs 0, 1, 2... each worker on a thread of its own, until `count` have started or one returns false.
    /// Gives the number that were run. An exception from a job ends it too, and is passed on.
    std::size_t share_out(std::size_t count, const std::function<bool(Worker&, std::size_t)>& job);

private:
    ReferenceTimeouts timeouts_;
    std::vector<Worker> all_;
};

} // namespace puri::hunt
