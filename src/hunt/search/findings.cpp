#include "hunt/search/findings.hpp"

#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::hunt {

void FirstNumbers::add(std::string_view input) {
    const std::string_view start = input.substr(0, 80);
    for (std::size_t index = 0; const std::string_view word : split_words(start.substr(0, start.find('\n')))) {
        if (const auto value = spec::parse_integer(word); value && index < 4)
            greatest[index] = std::max(greatest[index], *value);
        ++index;
    }
}

void Findings::record(const Trial& trial) {
    constexpr std::size_t short_text = 1 << 16;
    constexpr std::size_t most_examples = 24;
    constexpr std::size_t most_answers = 4096;
    constexpr std::size_t short_answer = 100;
    const std::size_t bytes = trial.input.size();
    ++tally.tests;
    tally.cpu_seconds = std::max(tally.cpu_seconds, trial.run.cpu_seconds);
    tally.peak_bytes = std::max(tally.peak_bytes, trial.run.peak_bytes);
    if (bytes > tally.largest_bytes) largest = trial.input;
    tally.largest_bytes = largest.size();
    reached.add(trial.input);
    // The first few, and then ever more sparsely.
    const std::size_t gap =
        examples.size() < most_examples / 2 ? 0 : std::size_t{1} << (examples.size() - most_examples / 2);
    if (bytes <= short_text && examples.size() < most_examples && tally.tests >= 8 * gap)
        examples.push_back(trial.input);
    if (!trial.output_was_checked()) return;
    ++tally.compared;
    tally.largest_compared_bytes = std::max(tally.largest_compared_bytes, bytes);
    if (trial.shows_expected() && trial.expected->size() <= short_answer &&
        (answers.size() < most_answers || answers.contains(*trial.expected)))
        ++answers[*trial.expected];
}

void Findings::drop(const Trial& trial, const Dismissal& dismissal) {
    using enum Dismissal::Kind;
    if (dismissal.kind == misfit) return;
    Dropped& like = dismissal.kind == invalid           ? tally.invalid
                    : dismissal.kind == validator_crash ? tally.unvalidated
                                                        : tally.crashes;
    if (like.count == 0) like = {0, trial.input, dismissal.why};
    ++like.count;
    // An invalid input from a generator does not show how large a valid one may be.
    if (trial.recipe || dismissal.kind != invalid) dropped.add(trial.input);
}

bool Findings::take_failure(const Worker& worker, Trial& failure, const Message& origin) {
    // One more doubt is not worth a confirmation, and neither is one more slow test after a sure failure.
    failure.trust = trust_at_a_glance(worker, failure);
    if (counterexample && (failure.trust.is_unsure() || (is_settled && failure.is_tle_or_mle()))) return true;

    Confirmation confirmation = confirm(worker, terms, failure);
    if (confirmation.warm_misled) terms.start = Start::fresh;
    if (confirmation.measured_seconds) {
        terms.stated.cpu_seconds = *confirmation.measured_seconds;
        terms.time_unknown = false;
    }
    if (confirmation.dispute && tally.disputed++ == 0) add(warnings, confirmation.dispute);
    auto& found = confirmation.counterexample;
    if (!found) {
        failure.verdict = Verdict::pass;
        if (!confirmation.dispute) return !confirmation.is_refused;
        failure.expected.reset();
        failure.decision = {};
        return false;
    }

    failure.trust = found->trial.trust;
    if (is_settled || (counterexample && found->is_provisional())) return true;
    counterexample = std::move(found);
    counterexample->origin = origin;
    is_settled = !counterexample->is_provisional();
    return true;
}

std::optional<std::string> Findings::usual_answer() const {
    for (const auto& [answer, times] : answers)
        if (tally.compared >= 20 && times * 100 >= tally.compared * 95) return answer;
    return std::nullopt;
}

} // namespace puri::hunt
