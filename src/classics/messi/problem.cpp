#include "classics/classics.hpp"
#include "classics/messi/position.hpp"
#include "puri/messi.hpp"

namespace puri::classics {
namespace {

std::optional<Message> solve(Scanner& input, const judge::Printer& print) {
    const mpz_class position = messi::read_position(input);
    print(messi::answer_for(messi::shout_at(position)));
    return messi::past_judge(position);
}

/// A small M, or one beside the end of some part. M is not a count, so every size uses its whole range.
std::string aim(spec::Random& random, spec::Size) {
    if (random.one_in(4)) return fmt::format("{}\n", random.between(1, 100));
    // Each turn to the right passes a whole part and a space, so the last part may lie at any depth of a descent.
    std::int64_t position = 0;
    std::int64_t depth = random.between(1, static_cast<std::int64_t>(messi::depth_for(messi::judge_most)) - 1);
    for (std::int64_t turns = random.between(1, 4); turns > 0 && depth >= 1; --turns) {
        position += messi::length_of(depth).get_si() + 1;
        depth -= 2 + (random.one_in(2) ? 0 : random.between(0, depth));
    }
    return fmt::format("{}\n", std::min(position + random.between(-2, 1), messi::judge_most));
}

} // namespace

judge::BuiltIn messi() {
    return {.name = "messi",
            .alias = "17297",
            .title = {"Messi Gimossi", "Messi Gimossi"},
            .source = {"Baekjoon 17297", "백준 17297번"},
            .limits = {.cpu_seconds = 1, .memory_bytes = 512 * run::megabyte},
            .samples = 3,
            .solve = solve,
            .explain_text = messi::explain,
            .aim = aim,
            .mistakes = messi::mistakes()};
}

} // namespace puri::classics
