#include "why/growth.hpp"

#include "spec/measures.hpp"

#include <cmath>

namespace puri::why {
namespace {

/// Shorter times are mostly noise, and longer ones are not worth the wait.
constexpr double least_seconds = 0.006;
constexpr double enough_seconds = 0.2;
constexpr double most_seconds = 2;

struct Point {
    spec::Measures measures;
    double seconds = 0;
};

/// The count that has grown most from one input to another.
std::optional<spec::Measure> grown_count(const Point& small, const spec::Measures& large) {
    using enum spec::Measure::Kind;
    std::optional<spec::Measure> grown;
    double most = 1.5;
    for (const auto& [measure, amount] : large) {
        const auto before = small.measures.find(measure);
        if (before == small.measures.end() || before->second <= 0 || measure.kind == letter_count) continue;
        // Sums and extremes grow along with the counts, so they serve only where nothing else does.
        const bool is_derived = measure.kind != size && measure.kind != value && measure.kind != length;
        const double ratio =
            std::min(static_cast<double>(amount) / static_cast<double>(before->second), is_derived ? 1.51 : 1e9);
        if (ratio > most) grown = measure, most = ratio;
    }
    return grown;
}

std::string power_text(const std::string& name, double exponent) {
    if (exponent < 1.3) return name;
    if (exponent < 1.7) return fmt::format("{0}√{0}", name);
    return name + (exponent < 2.5 ? "²" : exponent < 3.5 ? "³" : "⁴");
}

std::optional<Note> in_words(const Point& small, const Point& large, const spec::Measures& full, double limit) {
    constexpr double steepest = 4.5;
    const auto count = grown_count(small, large.measures);
    if (!count || !full.contains(*count)) return std::nullopt;
    const std::string name = count->formula();
    const std::int64_t from = small.measures.at(*count);
    const std::int64_t to = large.measures.at(*count);
    const std::int64_t most = full.at(*count);
    const double exponent =
        std::log(large.seconds / small.seconds) / std::log(static_cast<double>(to) / static_cast<double>(from));
    if (exponent > steepest) return Note("steep-growth", name, from, to, most);
    if (small.seconds <= least_seconds || large.seconds >= most_seconds || exponent < 0.5) return std::nullopt;
    const double whole =
        large.seconds * std::pow(static_cast<double>(most) / static_cast<double>(to), std::round(2 * exponent) / 2);
    return Note("growth", power_text(name, exponent), name, from, fmt::format("{:.2f}", small.seconds), to,
                fmt::format("{:.2f}", large.seconds), most, fmt::format("{:.{}f}", whole, whole < 10 ? 1 : 0),
                fmt::format("{:g}", limit));
}

} // namespace

std::optional<Note> growth_of_time(const hunt::Worker& worker, const hunt::Terms& terms,
                                   std::optional<spec::Recipe> recipe) {
    const spec::Spec& format = worker.setup.format.spec;
    if (!worker.setup.format.makes_inputs()) return std::nullopt;
    if (!recipe || recipe->size < spec::Size::medium) recipe = {worker.setup.seed, 1};
    recipe->size = spec::Size::max;
    recipe->fit_bytes = hunt::largest_input_bytes;
    recipe->halvings = 0;
    run::Limits limits = terms.limits();
    limits.cpu_seconds = most_seconds;
    std::vector<Point> points;
    double start_seconds = run::never;
    try {
        const spec::Measures full = spec::measures_of(format, worker.from_spec(*recipe).text);
        for (std::size_t halvings = 41; halvings-- > 0 && (points.empty() || points.back().seconds < enough_seconds);) {
            recipe->halvings = halvings;
            const hunt::Trial trial{worker.from_spec(*recipe).text};
            const spec::Measures measures = spec::measures_of(format, trial.input);
            if ((!points.empty() && !grown_count(points.back(), measures)) || worker.validate(trial)) continue;
            const run::Result result = worker.solution.run(trial, terms.start, limits);
            const double seconds = std::min(result.cpu_seconds, result.wall_seconds);
            start_seconds = std::min(start_seconds, seconds);
            points.push_back({measures, result.ok() ? std::max(seconds - start_seconds, least_seconds) : most_seconds});
            if (!result.ok() && !result.broke_a_limit()) return std::nullopt;
        }
        // Two doublings are steadier than one.
        const std::size_t back = points.size() > 2 && points.end()[-3].seconds > least_seconds ? 3 : 2;
        if (points.size() < back) return std::nullopt;
        return in_words(points[points.size() - back], points.back(), full, terms.limits().cpu_seconds);
    } catch (const spec::Unmet&) {
        return std::nullopt;
    }
}

} // namespace puri::why
