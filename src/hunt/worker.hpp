#pragma once

#include "hunt/setup.hpp"
#include "hunt/solution.hpp"
#include "judge/generators.hpp"
#include "process/interrupt.hpp"

#include <atomic>
#include <memory>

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

/// Takes an input past the validators, the reference and the solution. A light value: all copies of one worker use the
/// same programs, and so belong to one thread.
class Worker {
public:
    Worker(const Setup& given, std::size_t number, judge::Programs& problem_programs, Solution& own);

    /// The same worker with another deadline, by the Clock. After it, the problem's programs throw run::OutOfTime.
    /// A run of the solution is never cut short.
    Worker until(double deadline) const;

    bool has_deadline() const { return deadline_ != run::never; }
    double seconds_left() const { return deadline_ - setup.clock.now(); }

    /// `limits`, for a run that is to end at this worker's deadline.
    run::Limits in_time(run::Limits limits) const;

    /// Throws run::OutOfTime past the deadline, and run::Interrupted.
    void expect_time() const;

    /// Needs a spec. Throws an Error if it cannot be met.
    spec::Generated from_spec(const spec::Recipe& recipe) const { return generator_->generate(recipe); }

    /// An input from the generator program `which`. Throws an Error if that fails.
    std::string from_generator(std::size_t which, std::uint64_t seed, std::uint64_t number) const {
        return programs.generate(which, seed, number, deadline_);
    }

    std::string input_of(const judge::Test& test) const;

    std::optional<run::Coverage> observe(Side side, std::string_view input) const {
        return solution.observe(side, input, deadline_);
    }

    /// Asks the validators. The spec is not asked: inputs come from it, or have been tidied by it.
    std::optional<Dismissal> validate(const Trial& trial) const;

    /// Fills in the expected output, unless the reference is too slow for it.
    std::optional<Dismissal> answer(Trial& trial) const;

    /// Before a failure that has no expected output is believed: the reference may yet refuse the input at once.
    bool reference_refuses(const Trial& failure) const {
        return !failure.expected && references.refuses(failure.input, deadline_);
    }

    /// Runs the solution and gives the verdict.
    void judge(Trial& trial, Start start, const run::Limits& limits) const;

    /// Checks the output of a trial that has the verdict of its run, if anything can.
    void check_output(Trial& trial) const;

    /// Validates, answers and judges.
    std::optional<Dismissal> attempt(Trial& trial, Start start, const run::Limits& limits) const;

    const Setup& setup;
    const std::size_t index; ///< Among the workers.
    judge::Programs& programs;
    Solution& solution;
    const reference::References references;

private:
    std::shared_ptr<judge::SpecGenerator> generator_;
    double deadline_ = run::never;
};

/// A worker for each thread.
class Workers {
public:
    /// Needs at least one.
    explicit Workers(std::vector<Worker> all) : all_(std::move(all)) {}

    /// For the stages that run one input at a time.
    const Worker& first() const { return all_.front(); }

    std::size_t size() const { return all_.size(); }

    Workers until(double deadline) const;

    /// Runs jobs 0, 1, 2... each worker on a thread of its own, until `count` have started or one returns false.
    /// Gives the number that were run. An exception from a job ends it too, and is passed on.
    template <class Job>
    std::size_t share_out(std::size_t count, Job job) const {
        std::atomic<std::size_t> next = 0;
        std::atomic<bool> going = true;
        const auto work = [&](std::size_t worker) {
            try {
                for (std::size_t number = 0; going && (number = next++) < count;)
                    if (!job(all_[worker], number)) going = false;
            } catch (...) {
                going = false;
                throw;
            }
        };
        std::vector<std::future<void>> others;
        for (std::size_t i = 1; i < std::min(all_.size(), count); ++i) others.push_back(run::in_background(work, i));
        work(0);
        for (auto& other : others) other.get();
        return std::min(next.load(), count);
    }

private:
    std::vector<Worker> all_;
};

} // namespace puri::hunt
