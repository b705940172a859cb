#include "hunt/guide/shapes.hpp"

#include "hunt/guide/corpus.hpp"

#include <cmath>

namespace puri::hunt {
namespace {

/// Among the first few, a record means nothing.
constexpr std::size_t telling_offers = 12;

constexpr std::array<std::int64_t, 4> flat_values{spec::greatest_value, -1, 0, 1};

/// Halves the counts as often as leaves a few kilobytes: enough for quadratic work to stand out, and quick to run.
std::string at_climbing_size(const Worker& worker, spec::Recipe& recipe) {
    constexpr std::size_t least_bytes = 3000;
    for (recipe.halvings = 16;; --recipe.halvings) {
        std::string input = worker.from_spec(recipe).text;
        if (input.size() >= least_bytes || recipe.halvings == 0) return input;
    }
}

double logarithm(double amount) {
    return std::log2(1 + std::max(amount, 0.0));
}

} // namespace

void Records::offer(const spec::Recipe& recipe, const Scores& scores) {
    constexpr double a_tenth_more = 0.14;
    ++offers_;
    for (std::size_t measure = 0; measure < measures; ++measure) {
        Record& record = records_[measure];
        if (scores[measure] <= record.score) continue;
        if (scores[measure] > record.score + a_tenth_more) risen_at_ = offers_;
        record.score = scores[measure];
        record.recipe = recipe;
    }
}

std::optional<spec::Recipe> Records::pick(spec::Random& random) const {
    // Work gets twice the turns of the others.
    return records_[random.below(measures + 1) % measures].recipe;
}

bool Records::are_rising() const {
    constexpr std::size_t patience = 60;
    return risen_at_ >= telling_offers && offers_ < risen_at_ + patience;
}

double Records::rise_of(const Record& record) const {
    return offers_ >= telling_offers && record.recipe && record.recipe->halvings > 0 ? record.score - record.given : 0;
}

bool Records::has_news() const {
    constexpr double a_fifth_more = 0.26;
    return std::ranges::any_of(records_, [&](const Record& record) { return rise_of(record) > a_fifth_more; });
}

spec::Recipe Records::take_news() {
    Record& record = *std::ranges::max_element(records_, {}, [&](const Record& each) { return rise_of(each); });
    record.given = record.score;
    return *record.recipe;
}

Order ClimbingShapes::next() {
    constexpr std::size_t most_tweaks = 64;
    const std::uint64_t index = index_++;
    spec::Random random(setup_.seed + 3, index);
    const bool is_flat = setup_.tuning.flat_shapes > 0 && index < flat_values.size();
    std::optional<spec::Recipe> recipe = is_flat || random.one_in(3) ? std::nullopt : records_->pick(random);
    const bool is_new = !recipe || recipe->tweaks.size() >= most_tweaks;
    if (is_new)
        recipe = {.seed = setup_.seed,
                  .index = 4 * indexes_apart + index,
                  .size = spec::Size::max,
                  .uneven = !is_flat && random.one_in(2),
                  .fit_bytes = 1 << 15,
                  .most_waste = 1'000'000,
                  .flat = is_flat ? std::optional(flat_values[index]) : std::nullopt,
                  .spared_count = 8};
    if (!is_flat) recipe->flat.reset();
    for (std::size_t more = is_new ? 0 : 1 + random.below(3); more > 0; --more) recipe->tweaks.push_back(random.bits());
    return [=](const Worker& worker) mutable -> std::optional<Candidate> {
        Candidate made{.observed_runs = 2};
        try {
            made.trial.input = is_new ? at_climbing_size(worker, *recipe) : worker.from_spec(*recipe).text;
        } catch (const spec::Unmet&) {
            return std::nullopt; // Some conditions need their size.
        }
        made.trial.recipe = recipe;
        const Side side = worker.solution.can_observe(solution_side) ? solution_side : reference_side;
        made.observation[side] = worker.observe(side, made.trial.input);
        return made;
    };
}

double ClimbingShapes::price() const {
    return records_->are_rising() ? on_a_trail : price_after(records_->offers_since_a_rise(), Records::measures);
}

void ClimbingShapes::done_with(const Candidate& own) {
    if (own.dismissal) return;
    const Tuning& tuning = setup_.tuning;
    const auto& [solution, reference] = own.observation;
    visited_.add(solution, own.trial.input.size());
    const run::Coverage done = solution.value_or(reference.value_or(run::Coverage()));
    records_->offer(*own.trial.recipe, {tuning.work * logarithm(static_cast<double>(done.steps)),
                                        tuning.depth * logarithm(static_cast<double>(done.depth)),
                                        tuning.answer_size * size_of_answer(own.trial.expected)});
}

Order GrownShapes::next() {
    return order_of(at_full_size(records_->take_news()));
}

} // namespace puri::hunt
