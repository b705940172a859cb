#include "why/evidence.hpp"

#include "hunt/search/sources.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cmath>

namespace puri::why {
namespace {

using judge::Trial;

/// At most `count` of them, evenly spaced by the square of their rank, and so mostly from among the shortest.
void add_spaced(std::vector<Witness>& witnesses, std::span<const Trial* const> trials, std::size_t count) {
    for (std::size_t i = 0, at = 0; i < count && at < trials.size(); ++i) {
        witnesses.push_back({*trials[at]});
        at = std::max(at + 1, (i + 1) * (i + 1) * trials.size() / (count * count));
    }
}

} // namespace

void MetInputs::add(const Trial& trial) {
    constexpr std::size_t kept_output = 400;
    const std::scoped_lock lock(mutex_);
    const std::size_t hash = std::hash<std::string>{}(trial.input);
    if ((bytes_ > (trial.failed() ? 2 : 1) * most_bytes && !is_short(trial)) || by_hash_.contains(hash)) return;
    bytes_ += trial.input.size() + (trial.expected ? trial.expected->size() : 0);
    by_hash_[hash] = {.input = trial.input,
                      .expected = trial.expected,
                      .test = trial.test,
                      .run = {.cpu_seconds = trial.run.cpu_seconds, .output = trial.run.output.substr(0, kept_output)},
                      .decision = {.without_answer = trial.decision.without_answer},
                      .verdict = trial.verdict};
}

std::vector<const Trial*> MetInputs::all() const {
    const std::scoped_lock lock(mutex_);
    std::vector<const Trial*> trials;
    trials.reserve(by_hash_.size());
    for (const auto& [hash, trial] : by_hash_) trials.push_back(&trial);
    std::ranges::sort(
        trials, {}, [](const Trial* trial) { return std::pair(trial->input.size(), std::string_view(trial->input)); });
    return trials;
}

bool is_short(const Trial& trial) {
    return trial.input.size() <= hunt::quick_bytes;
}

bool is_tiny(const judge::Trial& trial) {
    const std::string all = trial.input.substr(0, 200) + ' ' + trial.expected.value_or("").substr(0, 200);
    return trial.verdict == judge::Verdict::wrong_answer && trial.input.size() < 200 &&
           std::ranges::all_of(split_words(all), [](std::string_view word) { return word.size() < 5; });
}

Evidence evidence_among(const MetInputs& met, const Trial& counterexample) {
    constexpr std::size_t most_failures = 20;
    constexpr std::size_t most_passes = 50;
    constexpr std::size_t most_for_an_answer = 40; // Or they would all say "No".
    constexpr double little_seconds = 0.005;
    std::vector<const Trial*> trials = met.all();
    std::erase_if(trials,
                  [&](const Trial* trial) { return !is_short(*trial) || trial->input == counterexample.input; });
    std::vector<double> times{0};
    for (const Trial* trial : trials) times.push_back(trial->run.cpu_seconds);
    std::ranges::sort(times);
    const double quick_seconds = 2 * times[times.size() / 2] + little_seconds;
    std::vector<const Trial*> failures;
    std::vector<const Trial*> passes;
    std::map<std::optional<std::string>, std::size_t> answers;
    for (const Trial* trial : trials) {
        const bool is_quick = trial->run.cpu_seconds <= quick_seconds;
        if (trial->is_tle_or_mle() ? trial->verdict == counterexample.verdict : trial->failed() && is_quick)
            failures.push_back(trial);
        if (!trial->failed() && is_quick &&
            (trial->decision.without_answer || ++answers[trial->expected] <= most_for_an_answer))
            passes.push_back(trial);
    }
    Evidence evidence{{{counterexample}}};
    add_spaced(evidence.failures, failures, counterexample.is_tle_or_mle() ? 3 : most_failures - 1);
    add_spaced(evidence.passes, passes, most_passes);
    return evidence;
}

std::map<std::size_t, double> suspicion_of_lines(const Evidence& evidence) {
    std::map<std::size_t, double> suspicion;
    for (const Witness& failure : evidence.failures)
        for (const auto& [line, visits] : failure.trace.visits) ++suspicion[line];
    for (auto& [line, failures] : suspicion) {
        const auto passes = static_cast<double>(
            std::ranges::count_if(evidence.passes, [at = line](const Witness& pass) { return pass.runs(at); }));
        // As if there were as many passes as failures.
        const double failing = failures / static_cast<double>(evidence.failures.size());
        failures = failing / std::sqrt(failing + passes / static_cast<double>(evidence.passes.size() + 1));
    }
    return suspicion;
}

} // namespace puri::why
