#include "hunt/supply.hpp"

#include "judge/built_in.hpp"
#include "judge/test_data.hpp"
#include "judge/trusted.hpp"
#include "text/unicode.hpp"

namespace puri::hunt {

Supply::Supply(const judge::Problem& problem, spec::Spec spec, std::vector<run::Program> generators,
               std::vector<std::int64_t> constants)
    : programs_(std::move(generators)) {
    // A built-in's aim knows nothing of a spec that was given in place of its own.
    if (problem.built_in != nullptr && problem.spec->text == problem.built_in->file("input.spec"))
        aiming_ = problem.built_in;
    if (spec) generator_.emplace(std::move(spec), std::move(constants));
    for (const run::Program& program : programs_) runners_.push_back(run::warm_runner(program));
}

spec::Generated Supply::from_spec(const spec::Recipe& recipe) {
    spec::Random random(~recipe.seed, recipe.index);
    if (aiming_ != nullptr && random.one_in(2)) return {aiming_->aim(random, recipe.size)};
    return generator_->generate(recipe);
}

std::string Supply::from_program(std::uint64_t seed, std::uint64_t index) {
    // Small enough for `atoi`, and counting up from a seed of 1 as a shell loop would.
    constexpr std::uint64_t seeds = 1'000'000'000;
    const std::size_t turn = index % programs_.size();
    const std::string argument =
        std::to_string(((seed + seeds - 1) % seeds * 1'000'003 + index / programs_.size()) % seeds + 1);
    const run::Result result = runners_[turn]->run("", judge::trusted_limits, {&argument, 1});
    if (result.ok() && !result.output.empty()) return judge::with_judge_line_ends(result.output);
    throw Error(say("the generator {}, given the seed {}, {}", "생성기 {}(시드 {}): {}",
                    visible(programs_[turn].source.file.native()), argument,
                    result.ok() ? say("printed nothing", "아무것도 출력하지 않았습니다") : judge::ending_of(result)),
                verbatim(judge::last_words(result.errors, 4)));
}

spec::Spec spec_of(const judge::Problem& problem) {
    return problem.spec ? spec::parse(problem.spec->text, problem.spec->origin) : nullptr;
}

std::vector<run::Program> build_generators(const judge::Problem& problem) {
    std::vector<run::Program> programs;
    programs.reserve(problem.generators.size());
    for (const run::Source& source : problem.generators)
        programs.push_back(judge::build_trusted(source, say("generator", "생성기")));
    return programs;
}

} // namespace puri::hunt
