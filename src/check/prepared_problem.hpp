#pragma once

#include "check/outcome.hpp"
#include "check/problem_programs.hpp"
#include "check/running_solution.hpp"
#include "hunt/search/search.hpp"

#include <deque>

namespace puri::check {

using hunt::EventSink;

/// What one check is to do.
struct Effort {
    hunt::GivenInputs given;
    std::optional<hunt::Budget> hunt; ///< With none, every saved test runs, and nothing else.
    std::uint64_t seed = 0;
    bool trusts = false;          ///< A failure that is in doubt counts as a sure one.
    bool is_brief = false;        ///< The first failure is given as it is, and a pass comes without its warnings.
    double deadline = run::never; ///< By run::now. A run that is still going then is given up.
};

/// A built solution among the problem's programs, with the workers that run them.
struct Team {
    Team(hunt::Setup its_setup, const run::Program& solution, const std::optional<reference::Reference>& reference,
         std::deque<RunningPrograms>& programs);

    hunt::Setup setup;
    const run::Program* reference_program; ///< Null if the problem has none.
    InstrumentedBuilds instrumented;
    std::deque<RunningSolution> solutions;
    hunt::Workers workers;
};

/// One problem, whose programs are built once and stay warm from one check to the next. For one check at a time.
/// The first check builds only what it needs, so if that has no hunt, no later one may have.
class PreparedProblem {
public:
    explicit PreparedProblem(judge::Problem problem, unsigned workers = 1, hunt::Tuning tuning = {})
        : problem_(std::move(problem)), workers_(workers), tuning_(tuning) {}

    const judge::Problem& problem() const { return problem_; }

    /// Judges a solution: on the given inputs, then on generated ones. A failure is confirmed, shrunk and diagnosed.
    /// With a number of seconds for the hunt, the whole has a deadline. A stop, or a signal, ends it with the best
    /// result so far. Throws an Error if the problem's own parts are at fault. The outcome points into this object.
    Outcome check(const run::Source& source, const Effort& effort, std::stop_token stop, EventSink& events);

    /// For a client that goes on to run a solution which `check` has built, on inputs of its own choice.
    Team team_for(const run::Program& solution, const Effort& effort, const hunt::Clock& clock, EventSink& events);

private:
    Outcome build_and_judge(const run::Source& given, const Effort& effort, EventSink& events);

    /// Builds what `effort` needs of the problem's programs, unless an earlier check has.
    void prepare(const fs::path& solution, const Effort& effort);

    judge::Problem problem_;
    unsigned workers_;
    hunt::Tuning tuning_;
    hunt::Clock clock_;
    std::optional<BuiltProblem> built_;
    std::optional<reference::Chosen> reference_;
    std::deque<RunningPrograms> programs_; ///< By worker.
};

} // namespace puri::check
