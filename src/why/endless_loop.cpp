#include "why/endless_loop.hpp"

#include "spec/number.hpp"
#include "steps/value_text.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <set>

namespace puri::why {
namespace {

using Kind = run::Node::Kind;
using State = std::vector<std::string>; ///< The values of the steering variables.

bool lies_in(const steps::Recording& run, std::optional<std::size_t> site, std::size_t loop) {
    while (site && *site != loop) site = run.sites[*site].parent;
    return site.has_value();
}

/// The last half of a run, if all of it is within one loop.
struct Stretch {
    std::size_t first = 0;
    std::size_t loop = 0;            ///< The site of the innermost such loop.
    std::vector<std::size_t> rounds; ///< The steps at one site, which each round passes.
};

std::optional<Stretch> last_stretch(const steps::Recording& run) {
    const std::span<const steps::Step> half = std::span(run.steps).subspan(run.steps.size() / 2);
    const steps::Step& outermost = *std::ranges::min_element(half, {}, &steps::Step::depth);
    for (std::optional<std::size_t> site = outermost.site; site; site = run.sites[*site].parent) {
        const auto stays = [&](const steps::Step& step) {
            return step.depth > outermost.depth || (step.call == outermost.call && lies_in(run, step.site, *site));
        };
        if (run.sites[*site].kind != steps::Site::Kind::loop || !std::ranges::all_of(half, stays)) continue;
        Stretch stretch{run.steps.size() / 2, *site};
        for (std::size_t step = stretch.first; step < run.steps.size(); ++step)
            if (run.steps[step].site == outermost.site && !run.steps[step].goes_on) stretch.rounds.push_back(step);
        return stretch;
    }
    return std::nullopt;
}

/// The loop's tests, and the variables that decide them.
struct Steering {
    std::vector<const run::Node*> tests;
    std::vector<std::size_t> variables; ///< First those that the tests read themselves.
};

Steering steering_of(const run::Outline& outline, const steps::Recording& run, const Stretch& stretch) {
    constexpr std::size_t most_steps = 3000;
    const std::size_t first = std::max(stretch.first, run.steps.size() - std::min(run.steps.size(), most_steps));
    Steering steering;
    const auto add_reads = [&](const steps::Step& step) {
        for (const steps::Use& use : step.reads)
            if (std::ranges::count(steering.variables, use.variable) == 0) steering.variables.push_back(use.variable);
    };
    std::set<std::size_t> lines;
    for (std::size_t step = first; step < run.steps.size(); ++step) {
        const auto tests = outline.on_line(run.line_of(step), Kind::condition);
        if (!tests.empty() || !run.steps[step].result.empty()) add_reads(run.steps[step]);
        if (lines.insert(run.line_of(step)).second) std::ranges::copy(tests, std::back_inserter(steering.tests));
    }
    for (std::size_t followed = 0; followed < steering.variables.size();) {
        const std::size_t variable = steering.variables[followed++];
        for (const steps::Step& step : std::span(run.steps).subspan(first))
            if (std::ranges::count(step.writes, variable, &steps::Use::variable) > 0) add_reads(step);
    }
    return steering;
}

/// Whether each name in it is one of `names`, and it does nothing but compare them with each other and with numbers.
bool only_compares(const run::Outline& outline, const run::Node& node, const std::set<std::string_view>& names) {
    if (node.kind == Kind::name) return names.contains(outline.text(node));
    const bool joins =
        node.kind == Kind::condition ||
        (node.kind == Kind::operation && node.children.size() == 2 &&
         is_among(outline.sign_between(node.children[0], node.children[1]), "< <= > >= == != && || and or"));
    if (!joins) return node.kind == Kind::number || node.kind == Kind::truth;
    return std::ranges::all_of(node.children,
                               [&](const run::Node& child) { return only_compares(outline, child, names); });
}

/// The one variable that changes, if it moves steadily away from all the other values and the constants.
std::optional<std::size_t> runaway_among(std::span<const State> states, std::span<const std::int64_t> constants) {
    std::vector<std::int64_t> bounds{0, 1, 2, 3};
    bounds.insert(bounds.end(), constants.begin(), constants.end());
    std::map<std::size_t, std::vector<std::int64_t>> moving;
    for (std::size_t i = 0; i < states.back().size(); ++i) {
        std::vector<std::int64_t> course;
        for (const State& state : states)
            if (const auto value = spec::parse_integer(state[i])) course.push_back(*value);
        if (course.size() < states.size()) return std::nullopt;
        if (std::ranges::count(course, course[0]) == std::ssize(course))
            bounds.push_back(course[0]);
        else
            moving[i] = std::move(course);
    }
    if (moving.size() != 1) return std::nullopt;
    const auto& [which, course] = *moving.begin();
    const bool rises = std::ranges::is_sorted(course) && course.back() > std::ranges::max(bounds);
    const bool falls = std::ranges::is_sorted(course, std::greater()) && course.back() < std::ranges::min(bounds);
    return rises || falls ? std::optional(which) : std::nullopt;
}

} // namespace

std::optional<Note> endless_loop(const run::Outline& outline, const steps::Recording& run, std::size_t input_bytes,
                                 std::span<const std::int64_t> constants) {
    constexpr std::size_t compared_rounds = 200;
    constexpr std::size_t most_named = 3;
    constexpr std::size_t value_width = 30;
    const auto stretch = run.is_cut && !run.steps.empty() ? last_stretch(run) : std::nullopt;
    if (!stretch || stretch->rounds.size() < std::max(compared_rounds, input_bytes)) return std::nullopt;
    const std::size_t line = run.sites[stretch->loop].line;
    // A loop over a range or a container keeps its place where no variable shows it.
    if (outline.on_line(line, Kind::condition).empty() && !contains(outline.line(line), ";;")) return std::nullopt;
    const Steering steering = steering_of(outline, run, *stretch);
    steps::Replay replay(run.variables);
    std::vector<State> states;
    for (const std::size_t step : std::span(stretch->rounds).last(compared_rounds)) {
        State& state = states.emplace_back();
        for (const std::size_t variable : steering.variables)
            state.emplace_back(replay.value(variable, steps::start_of(step)));
    }
    std::set<std::string_view> names;
    std::string values;
    for (std::size_t i = 0; i < steering.variables.size(); ++i) {
        const std::string& name = run.variables[steering.variables[i]].name;
        if (!steps::has_value(states.back()[i]) || !names.insert(name).second || names.size() > most_named) continue;
        values += fmt::format("{}{} = {}", values.empty() ? "" : ", ", visible(name),
                              steps::value_text(states.back()[i], value_width));
    }
    // An iterator, for one, has no value to compare.
    const auto is_all_seen = [&](const run::Node* test) {
        const auto used = outline.on_line(outline.line_at(test->begin), Kind::name);
        return std::ranges::none_of(
            used, [&](const run::Node* name) { return contains(lower_case(name->type), "iterator"); });
    };
    if (!std::ranges::all_of(steering.tests, is_all_seen)) return std::nullopt;
    if (std::ranges::count(states, states.back()) > 1)
        return Note("endless-loop",
                    values.empty()
                        ? say("nothing that it tests ever changes", "조건에 쓰이는 값이 바뀌지 않습니다")
                        : say("it comes back to {} again and again", "같은 값({})으로 계속 돌아옵니다", values))
            .at(line);
    const auto runaway = runaway_among(states, constants);
    if (!runaway || !std::ranges::all_of(steering.tests,
                                         [&](const run::Node* test) { return only_compares(outline, *test, names); }))
        return std::nullopt;
    return Note("endless-loop", say("`{}` has passed all that it is compared with, and goes on ({})",
                                    "`{}` 값이 비교 대상을 이미 지나쳤는데도 계속 멀어집니다({})",
                                    visible(run.variables[steering.variables[*runaway]].name), values))
        .at(line);
}

} // namespace puri::why
