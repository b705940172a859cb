#include "check/programs.hpp"

#include "judge/built_in.hpp"
#include "judge/reference.hpp"

#include <algorithm>
#include <future>

namespace puri::check {
namespace {

class RealPrograms final : public hunt::Programs {
public:
    RealPrograms(const judge::Problem& problem, const ProblemPrograms& built, const run::Program& solution)
        : problem_(problem), own_(built), solution_(solution) {}

    std::string generate(std::uint64_t seed, std::uint64_t index) override {
        return own_.generators.generate(seed, index);
    }

    std::optional<Message> objection(std::string_view input) override {
        const auto validity = own_.validators.objection(input);
        return validity ? std::optional(validity->why) : std::nullopt;
    }

    run::Result run_reference(std::string_view input, run::Start start, const run::Limits& limits) override {
        if (own_.reference) return run(*own_.reference, input, start, limits);
        try {
            return {.output = problem_.built_in->answer(input)};
        } catch (const Error& refusal) { // Only a spec given in place of the built-in's own allows this.
            return {.code = 1, .errors = refusal.what()};
        }
    }

    run::Result run_solution(std::string_view input, run::Start start, const run::Limits& limits) override {
        return run(solution_, input, start, limits);
    }

    judge::Decision check(const judge::Trial& trial, std::string_view output) override {
        if (!trial.has_own_checking()) return own_.checker.check(trial.input, *trial.expected, output);
        return judge::Checker(*trial.test->checking).check(trial.input, *trial.expected, output);
    }

    double measure_time_limit() override { return judge::measured_time_limit(problem_); }

private:
    static run::Result run(run::Runner& runner, std::string_view input, run::Start start, const run::Limits& limits) {
        return start == run::Start::fresh ? runner.run_fresh(input, limits) : runner.run(input, limits);
    }

    const judge::Problem& problem_;
    ProblemPrograms own_;
    run::Runner solution_;
};

} // namespace

ProblemPrograms build_programs(const judge::Problem& problem, const fs::path& solution, bool own_input) {
    const bool needs_reference =
        problem.spec || !problem.generators.empty() || own_input ||
        std::ranges::any_of(problem.tests, [](const judge::Test& test) { return !test.answer; });
    auto generators = std::async(std::launch::async, [&] { return judge::GeneratorPrograms(problem); });
    auto validators = std::async(std::launch::async, judge::build_validators, std::cref(problem));
    ProblemPrograms built{.checker = judge::Checker(problem.checking)};
    try {
        if (!problem.references.empty()) {
            auto [reference, warnings] = judge::choose_reference(problem, solution);
            built.warnings = std::move(warnings);
            if (needs_reference && fs::equivalent(reference.source.file, solution))
                add(built.warnings, Note("own-reference"));
            built.reference.emplace(std::move(reference));
        }
    } catch (const Error& failure) {
        if (needs_reference) throw;
        add(built.warnings, Note("no-usable-reference", failure.cause));
    }
    built.generators = generators.get();
    built.validators = validators.get();
    add(built.warnings, built.validators.warnings);
    return built;
}

std::unique_ptr<hunt::Programs> real_programs(const judge::Problem& problem, const ProblemPrograms& built,
                                              const run::Program& solution) {
    return std::make_unique<RealPrograms>(problem, built, solution);
}

} // namespace puri::check
