#include "hunt/search/sizes.hpp"

#include "judge/bounds.hpp"
#include "text/amounts.hpp"
#include "text/words.hpp"

namespace puri::hunt {
namespace {

constexpr std::int64_t far = 10; ///< Times below a bound.

/// Shorter inputs show neither slowness nor short arrays in most problems.
constexpr std::size_t large_bytes = 1 << 15;

std::optional<Note> by_spec(Worker& worker, const Tally& tally) {
    const spec::Recipe recipe{.seed = worker.setup.seed, .size = spec::Size::max, .fit_bytes = largest_input_bytes};
    try {
        const std::size_t bytes = worker.from_spec(recipe).text.size();
        if (tally.largest_bytes * far >= bytes) return std::nullopt;
        return Note("largest-not-run", size_text(tally.largest_bytes),
                    say("the spec allows {}", "명세로는 {}까지 가능합니다", size_text(bytes)));
    } catch (const spec::Unmet&) {
        return Note("bounds-unknown", size_text(tally.largest_bytes));
    }
}

/// The counts of an input stand on its first line. Each in turn is set far out of range, for the validator to name it.
std::optional<Note> by_validator(Worker& worker, const Findings& found) {
    const std::string& input = found.examples.empty() ? found.largest : found.examples.back();
    const std::string_view first_line = std::string_view(input).substr(0, input.find('\n'));
    const auto words = split_words(first_line);
    const std::string size = size_text(found.tally.largest_bytes);
    std::size_t known = 0;
    for (const auto& [index, reached] : found.first_line_maxima) {
        if (index >= words.size() || !worker.setup.has_validator) break;
        Trial probe{input};
        probe.input.replace(words[index].data() - input.data(), words[index].size(), "-2147483647");
        const auto refusal = worker.validate(probe);
        const auto bound = refusal ? judge::bound_in(refusal->why.en) : std::nullopt;
        known += bound ? 1 : 0;
        if (bound && reached < bound->most / far)
            return Note("largest-not-run", size,
                        say("{} reached {}, and may be {}", "{} 값은 {}까지만 나왔는데 {}까지 가능합니다",
                            bound->name.empty() ? say("number {}", "{}번째", index + 1) : verbatim(bound->name),
                            reached, bound->most));
    }
    const bool all_known = known == words.size() && first_line.size() + 1 >= input.size();
    if (all_known || found.tally.largest_bytes >= large_bytes) return std::nullopt;
    return Note("bounds-unknown", size);
}

} // namespace

std::optional<Note> sizes_of_given_inputs(Worker& worker, const Findings& found) {
    return worker.setup.spec ? by_spec(worker, found.tally) : by_validator(worker, found);
}

} // namespace puri::hunt
