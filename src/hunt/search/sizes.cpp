#include "hunt/search/sizes.hpp"

#include "judge/bounds.hpp"
#include "text/amounts.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::hunt {
namespace {

constexpr std::int64_t far = 10; ///< Times below a bound.

/// Shorter inputs show neither slowness nor short arrays in most problems.
constexpr std::size_t large_bytes = 1 << 15;

Note far_below(const Findings& found, const Message& name, std::int64_t reached, std::int64_t most) {
    return Note(
        "largest-not-run", size_text(found.tally.largest_bytes),
        say("{} reached {}, and may be {}", "{} 값은 {}까지만 나왔는데 {}까지 가능합니다", name, reached, most));
}

Message name_at(std::size_t index) {
    return say("number {} of the first line", "첫 줄의 {}번째", index + 1);
}

std::optional<Note> by_numbers(const Findings& found, const FirstNumbers& possible) {
    for (const auto& [index, reached] : found.reached.greatest)
        if (const auto most = possible.greatest.find(index);
            most != possible.greatest.end() && reached < most->second / far)
            return far_below(found, name_at(index), reached, most->second);
    return std::nullopt;
}

std::optional<Note> by_spec(const Worker& worker, const Findings& found) {
    constexpr std::uint64_t most_inputs = 64; // Values that are no counts come near their bounds only now and then.
    const std::string size = size_text(found.tally.largest_bytes);
    spec::Recipe recipe{.seed = worker.setup.seed, .size = spec::Size::max, .fit_bytes = largest_input_bytes};
    FirstNumbers possible;
    try {
        for (std::size_t bytes = 0; recipe.index < most_inputs && bytes < large_bytes; ++recipe.index) {
            const std::string input = worker.from_spec(recipe).text;
            if (found.tally.largest_bytes * far < input.size())
                return Note("largest-not-run", size,
                            say("the spec allows {}", "명세로는 {}까지 가능합니다", size_text(input.size())));
            possible.add(input);
            bytes += input.size();
        }
    } catch (const spec::Unmet&) {
        return Note("bounds-unknown", size);
    }
    return by_numbers(found, possible);
}

/// The counts of an input stand on its first line. Each in turn is set far out of range, for the validator to name it.
std::optional<Note> by_validator(const Worker& worker, const Findings& found, bool knows_bounds) {
    const std::string& input = found.examples.empty() ? found.largest : found.examples.back();
    const std::string_view first_line = std::string_view(input).substr(0, input.find('\n'));
    const auto words = split_words(first_line);
    std::size_t known = 0;
    for (const auto& [index, reached] : found.reached.greatest) {
        if (index >= words.size() || !worker.setup.format.has_validator) break;
        Trial probe{input};
        probe.input.replace(words[index].data() - input.data(), words[index].size(), "-2147483647");
        const auto refusal = worker.validate(probe);
        const auto bound = refusal ? judge::bound_in(refusal->why.en) : std::nullopt;
        known += bound ? 1 : 0;
        if (bound && reached < bound->most / far)
            return far_below(found, bound->name.empty() ? name_at(index) : verbatim(bound->name), reached, bound->most);
    }
    const bool all_known = knows_bounds || (known == words.size() && first_line.size() + 1 >= input.size());
    if (all_known || found.tally.largest_bytes >= large_bytes) return std::nullopt;
    return Note("bounds-unknown", size_text(found.tally.largest_bytes));
}

} // namespace

std::optional<Note> about_sizes(const Worker& worker, const Findings& found) {
    const Setup& setup = worker.setup;
    if (auto lost = by_numbers(found, found.dropped)) return lost;
    // What was learned may fall short of the validator's bounds.
    if (setup.is_format_learned()) return by_validator(worker, found, !setup.format.has_guesses());
    if (setup.format.makes_inputs() || !setup.format.has_generator) return std::nullopt;
    return setup.format.binding_spec() ? by_spec(worker, found) : by_validator(worker, found, false);
}

} // namespace puri::hunt
