#pragma once

#include "check/prepared_problem.hpp"
#include "why/examination.hpp"

namespace puri::why {

/// Notes down, during a check, what finding the line will need. It passes every event on.
class Notebook final : public hunt::EventSink {
public:
    explicit Notebook(hunt::EventSink& next) : next_(next) {}

    void progressed(const hunt::Progress& progress) override { next_.progressed(progress); }
    void tested(const judge::Trial& test) override { next_.tested(test); }
    void found(const judge::Trial& counterexample) override { next_.found(counterexample); }
    void ran(const judge::Trial& trial) override;

    /// Starts to parse the solution, since a core is free until the problem's programs are built too.
    void built(const run::Program& solution) override;

    MetInputs met;
    std::shared_future<std::string> outline_rows; ///< Not valid for a language without a Dialect.

private:
    hunt::EventSink& next_;
};

/// The lines that are likeliest to be at fault. `outcome` is a sure failure, which a check of `problem` has given with
/// this `effort`, and with `notebook` for its events. At a stop it returns what it has, and so it does
/// after 25 s if the hunt had a number of seconds.
Location find_lines(check::PreparedProblem& problem, const check::Outcome& outcome, const check::Effort& effort,
                    Wishes wishes, std::stop_token stop, Notebook& notebook);

} // namespace puri::why
