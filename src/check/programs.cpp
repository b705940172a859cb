#include "check/programs.hpp"

#include "check/second_opinions.hpp"
#include "judge/built_in.hpp"
#include "judge/trusted.hpp"
#include "languages/family.hpp"
#include "learn/learned.hpp"

#include <algorithm>
#include <future>

namespace puri::check {
namespace {

run::Result built_in_answer(const judge::BuiltIn& problem, std::string_view input) {
    try {
        return {.output = problem.answer(input)};
    } catch (const Error& refusal) { // Only a spec given in place of its own allows this.
        return {.code = 1, .errors = refusal.what()};
    }
}

/// A reference that runs out of stack on a long input has not refused it, but is too weak for it.
bool went_too_deep(const run::Program& reference, std::string_view input, const run::Result& result) {
    constexpr std::size_t long_input = 200;
    return input.size() > long_input && judge::ran_out_of_stack(reference, result);
}

Message with_advice(const Error& failure) {
    return failure.advice.empty() ? failure.cause : say("{} ({})", "{} ({})", failure.cause, failure.advice);
}

class RealPrograms final : public hunt::Programs {
public:
    RealPrograms(const judge::Problem& problem, const ProblemPrograms& built, const run::Program& solution,
                 InstrumentedBuilds& instrumented)
        : problem_(problem), own_(built), solution_(solution), instrumented_(instrumented) {
        const run::Family& family = *solution.language.family;
        if (family.varies_between_starts(run::Code(*solution.text, family.traits.quoting))) solution_.vary_early();
        if (!built.reference) return;
        reference_.emplace(built.reference->program);
        opinions_.emplace(problem, *built.reference, solution);
    }

    void build_generators() override { own_.generators.get(); }

    std::string generate(std::size_t which, std::uint64_t seed, std::uint64_t index) override {
        if (!generators_) generators_.emplace(own_.generators.get());
        return generators_->generate(which, seed, index, deadline);
    }

    std::optional<judge::Validity> objection(const judge::Trial& trial) override {
        return own_.validators.objection(trial.input, trial.test, deadline);
    }

    run::Result run_reference(std::string_view input, run::Start start, const run::Limits& limits) override {
        if (!reference_) return built_in_answer(*problem_.built_in, input);
        run::Result result = run(*reference_, input, start, judge::until(deadline, limits));
        if (went_too_deep(reference_->program(), input, result)) result.ending = run::Ending::memory_limit;
        return result;
    }

    run::Result run_solution(std::string_view input, run::Start start, const run::Limits& limits) override {
        return run(solution_, input, start, limits);
    }

    judge::Decision check(const judge::Trial& trial, std::string_view output) override {
        own_.checker.deadline = deadline;
        if (!trial.expected) return own_.checker.check_alone(trial.input, output);
        if (!trial.has_own_checking()) return own_.checker.check(trial.input, *trial.expected, output);
        return judge::Checker(*trial.test->checking).check(trial.input, *trial.expected, output);
    }

    judge::Opinion second_opinion(const judge::Trial& trial) override {
        return opinions_ ? opinions_->on(trial, own_.checker) : judge::Opinion();
    }

    void instrument(bool wait) override {
        instrumented_.start();
        if (wait) instrumented_.wait();
    }

    bool can_observe(hunt::Side side) const override { return instrumented_.get(side) != nullptr; }

    std::optional<run::Coverage> observe(hunt::Side side, std::string_view input) override {
        constexpr run::Limits limits{.cpu_seconds = 1, .memory_bytes = 1024 * run::megabyte};
        if (!can_observe(side)) return std::nullopt;
        if (!observed_[side]) observed_[side].emplace(*instrumented_.get(side)).trust_warm_starts();
        const run::Result result = observed_[side]->run(input, judge::until(deadline, limits));
        const auto coverage = result.ok() ? run::coverage_in(result.output) : std::nullopt;
        return coverage.value_or(run::Coverage{.cut_short = true});
    }

    double measure_time_limit() override { return judge::measured_time_limit(problem_); }

private:
    static run::Result run(run::Runner& runner, std::string_view input, run::Start start, const run::Limits& limits) {
        return start == run::Start::fresh ? runner.run_fresh(input, limits) : runner.run(input, limits);
    }

    const judge::Problem& problem_;
    ProblemPrograms own_;
    run::Runner solution_;
    std::optional<run::Runner> reference_;
    std::optional<judge::GeneratorPrograms> generators_;
    std::optional<SecondOpinions> opinions_;
    InstrumentedBuilds& instrumented_;
    std::array<std::optional<run::Runner>, 2> observed_;
};

void add_reference(ProblemPrograms& built, const judge::Problem& problem, const fs::path& solution,
                   bool needs_reference) {
    try {
        if (!problem.references.empty()) {
            built.reference = judge::choose_reference(problem, solution);
            add(built.warnings, built.reference->warnings);
            if (needs_reference && fs::equivalent(built.reference->program.source.file, solution))
                add(built.warnings, Note("own-reference"));
        }
    } catch (const Error& failure) {
        // The user can mend a reference of their own. Without a stranger's, crashes and limits are still looked for.
        if (needs_reference && !problem.published) throw;
        add(built.warnings, Note("no-usable-reference", with_advice(failure)));
    }
}

std::vector<std::unique_ptr<hunt::Programs>> programs_for(const hunt::Setup& setup, const ProblemPrograms& built,
                                                          const run::Program& solution,
                                                          InstrumentedBuilds& instrumented) {
    std::vector<std::unique_ptr<hunt::Programs>> programs;
    while (programs.size() < setup.workers)
        programs.push_back(std::make_unique<RealPrograms>(setup.problem, built, solution, instrumented));
    return programs;
}

} // namespace

ProblemPrograms build_programs(const judge::Problem& problem, const fs::path& solution, bool own_input) {
    const bool needs_reference =
        problem.spec || !problem.generators.empty() || learn::may_be_learned(problem) || own_input ||
        std::ranges::any_of(problem.tests, [](const judge::Test& test) { return !test.answer; });
    // Most faults show before a generator's turn. But the user should hear at once that one of their own is broken.
    const bool may_wait = problem.published && (problem.spec || learn::may_be_learned(problem));
    const auto generators = std::async(may_wait ? std::launch::deferred : std::launch::async, [&problem] {
                                return judge::GeneratorPrograms(problem);
                            }).share();
    auto validators = std::async(std::launch::async, [&] {
        judge::Validators built = judge::build_validators(problem);
        auto learned = learn::learned_spec(problem, built);
        return std::pair(std::move(built), std::move(learned));
    });
    // A wrong answer will need this in the cache. Built only then, it would leave the other cores idle.
    std::future<std::optional<run::Program>> sanitized;
    if (problem.published && !problem.references.empty())
        sanitized = std::async(std::launch::async, run::build_sanitized, problem.references[0]);
    ProblemPrograms built{.checker = judge::Checker(problem.checking)};
    if (problem.has_lone_checker() && !problem.interactor) built.checker.try_alone(problem.tests);
    add_reference(built, problem, solution, needs_reference);
    built.generators = generators;
    if (!may_wait) generators.get();
    std::tie(built.validators, built.learned) = validators.get();
    add(built.warnings, built.validators.warnings);
    return built;
}

ProblemPrograms build_programs_for_tests(const judge::Problem& problem, const fs::path& solution) {
    ProblemPrograms built{.checker = judge::Checker(problem.checking)};
    if (!std::ranges::all_of(problem.tests, &judge::Test::sample)) built.validators = judge::build_validators(problem);
    built.warnings = built.validators.warnings;
    if (std::ranges::any_of(problem.tests, [](const judge::Test& test) { return !test.answer; }))
        add_reference(built, problem, solution, true);
    return built;
}

RealWorkers::RealWorkers(const hunt::Setup& setup, const ProblemPrograms& built, const run::Program& solution)
    : instrumented(solution.source, built.reference ? std::optional(built.reference->program.source) : std::nullopt),
      programs(programs_for(setup, built, solution, instrumented)), workers(setup, programs) {}

} // namespace puri::check
