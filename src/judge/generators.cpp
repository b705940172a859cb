#include "judge/generators.hpp"

#include "judge/built_in.hpp"
#include "judge/test_data.hpp"
#include "judge/trusted.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"

#include <deque>

namespace puri::judge {

spec::Spec spec_of(const Problem& problem) {
    return problem.spec ? spec::parse(problem.spec->text, problem.spec->name) : nullptr;
}

SpecGenerator::SpecGenerator(const Problem& problem, spec::Spec spec, std::vector<std::int64_t> constants)
    : generator_(std::move(spec), std::move(constants)) {
    // A built-in's aim knows nothing of a spec that was given in place of its own.
    if (problem.built_in != nullptr && problem.spec->text == problem.built_in->file("input.spec"))
        aiming_ = problem.built_in;
}

spec::Generated SpecGenerator::generate(spec::Recipe recipe) {
    recipe.at_ends = recipe.index % 5 % 2 == 1; // Two inputs in five.
    spec::Random random(~recipe.seed, recipe.index);
    const bool has_shape = recipe.attack != spec::Attack::none || recipe.spared_count > 0 || recipe.most_value > 0;
    if (aiming_ != nullptr && !has_shape && random.one_in(2)) return {aiming_->aim(random, recipe.size)};
    return generator_.generate(recipe);
}

GeneratorPrograms::GeneratorPrograms(const Problem& problem) : sources_(problem.generators) {
    constexpr std::size_t most_builds_at_once = 4;
    std::deque<std::future<run::Program>> builds;
    for (const run::Source& source : problem.generators) {
        if (builds.size() == most_builds_at_once) {
            runners_.emplace_back(builds.front().get());
            builds.pop_front();
        }
        builds.push_back(run::in_background(build_trusted, source, say("generator", "생성기")));
    }
    for (auto& build : builds) runners_.emplace_back(build.get());
}

std::string GeneratorPrograms::generate(std::size_t which, std::uint64_t seed, std::uint64_t index, double deadline) {
    // Small enough for `atoi`, and counting up from a seed of 1 as a shell loop would.
    constexpr std::uint64_t seeds = 1'000'000'000;
    run::Runner& runner = runners_[which];
    const std::string argument = std::to_string(((seed + seeds - 1) % seeds * 1'000'003 + index) % seeds + 1);
    const run::Result result = runner.run("", until(deadline), {&argument, 1});
    if (result.ok() && !result.output.empty()) return with_judge_line_ends(result.output);
    throw Error(say("the generator {}, given the seed {}, {}", "생성기 {}(시드 {}): {}",
                    visible(sources_[which].file.native()), argument,
                    result.ok() ? say("printed nothing", "아무것도 출력하지 않았습니다") : ending_of(result)),
                verbatim(last_words(result.errors, 4)));
}

} // namespace puri::judge
