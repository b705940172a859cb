#include "why/candidates.hpp"

#include "spec/random.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace puri::why {
namespace {

constexpr std::size_t batch = 24;

/// Only an edit up to this cost is worth going on from when it merely changes the wrong output.
constexpr double usual_cost = 2.5;

/// A combination that fails somewhere is judged by this many of the failures, and as many of the passes.
constexpr std::size_t sample = 7;

bool is_touched(const Witness& witness, const Proposal& proposal) {
    return proposal.runs_with.empty() ||
           std::ranges::any_of(proposal.runs_with, [&](std::size_t line) { return witness.runs(line); });
}

/// What a candidate has won and lost against the one that it was made from.
struct Balance {
    double wrong = 0; ///< How many of the base's failures it was tried on.
    double gain = 0;  ///< 1 for each that it mends, and a part for each that comes closer.
    double right = 0;
    double broken = 0;

    void add(const Mark& before, const Mark& after) {
        (before.passes ? right : wrong) += 1;
        if (before.passes)
            broken += after.passes ? 0 : 1;
        else
            gain += after.passes ? 1 : after.merit - before.merit;
    }

    bool is_perfect() const { return gain == wrong && broken == 0; }
    bool is_hopeless() const { return 3 * broken > right + 3 || wrong > 8 * gain + 3; }
};

} // namespace

Candidates::Candidates(const hunt::Workers& workers, EditRuns& runs, std::span<const Proposal> proposals)
    : workers_(workers), runs_(runs), proposals_(proposals), witnesses_(runs.witnesses()), order_(witnesses_.size()),
      all_(1) {
    // The counterexample first, and then in such an order that any few are a fair sample.
    std::iota(order_.begin(), order_.end(), 0);
    spec::Random(1).shuffle(order_);
    std::swap(order_.front(), *std::ranges::find(order_, 0));
}

bool Candidates::is_finished(const Candidate& candidate) const {
    return candidate.marks.size() == witnesses_.size() &&
           std::ranges::all_of(candidate.marks, [](const auto& mark) { return mark.has_value(); });
}

bool Candidates::passes_all(const Candidate& candidate) const {
    return std::ranges::all_of(candidate.marks, [](const auto& mark) { return mark && mark->passes; });
}

void Candidates::finish(Candidate& candidate) {
    if (is_finished(candidate)) return;
    candidate.marks.resize(witnesses_.size());
    std::vector<std::optional<EditRuns::Edited>> programs(workers_.size());
    workers_.share_out(witnesses_.size(), [&](const hunt::Worker& worker, std::size_t i) {
        if (candidate.marks[i]) return true;
        auto& own = programs[worker.index];
        if (auto started = own ? std::nullopt : runs_.start(worker, candidate.combination))
            own.emplace(std::move(*started));
        candidate.marks[i] = own ? own->on(witnesses_[i]) : Mark();
        return true;
    });
}

/// An edit that people often make, and that mends much of what was left, is the cheapest to go on from.
double Candidates::toll_of(const Candidate& candidate, const Candidate& base) const {
    Balance balance;
    for (std::size_t i = 0; i < candidate.marks.size(); ++i)
        if (candidate.marks[i]) balance.add(*base.marks[i], *candidate.marks[i]);
    const double cost = proposals_[candidate.combination.back()].cost;
    const double good = std::sqrt(std::max(balance.gain, 0.0) / (balance.wrong + 1));
    const double harm = std::sqrt(balance.broken / (balance.right + 1));
    return base.toll + std::max(0.1, 0.9 + 0.55 * cost - 2.4 * good + 2 * harm);
}

std::optional<Candidate> Candidates::attempt(const hunt::Worker& worker, const Candidate& base, std::size_t more) {
    const Proposal& proposal = proposals_[more];
    Candidate made{base.combination, std::vector<std::optional<Mark>>(witnesses_.size())};
    made.combination.push_back(more);
    std::vector<std::size_t> wrong;
    std::vector<std::size_t> right;
    for (const std::size_t i : order_) {
        // The traces are those of the unedited program.
        if (base.combination.empty() && !is_touched(witnesses_[i], proposal))
            made.marks[i] = base.marks[i];
        else
            (base.marks[i]->passes ? right : wrong).push_back(i);
    }
    // A long input is a poor first test.
    std::ranges::stable_partition(wrong, [&](std::size_t i) { return is_short(witnesses_[i].trial); });
    std::ranges::stable_partition(right, [&](std::size_t i) { return is_short(witnesses_[i].trial); });
    auto program = wrong.empty() ? std::nullopt : runs_.start(worker, made.combination);
    if (!program) return std::nullopt;
    Balance balance;
    const auto run = [&](const std::vector<std::size_t>& witnesses, std::size_t at) {
        if (at >= witnesses.size() || made.marks[witnesses[at]]) return;
        const std::size_t i = witnesses[at];
        balance.add(*base.marks[i], made.marks[i].emplace(program->on(witnesses_[i])));
    };

    // With two faults, the first failure may be the other's. A crash is seldom a step forward.
    const bool is_usual = proposal.cost <= usual_cost;
    const std::size_t probes = std::min<std::size_t>(wrong.size(), !is_usual ? 1 : base.combination.empty() ? 3 : 2);
    for (std::size_t at = 0; at < probes && balance.gain == 0; ++at) run(wrong, at);
    if (balance.gain <= 0) {
        const Mark& first = *made.marks[wrong.front()];
        const bool is_other = first.merit > 0 && first.output != base.marks[wrong.front()]->output;
        if (!is_usual || !is_other || !base.combination.empty()) return std::nullopt;
    }
    for (std::size_t at = 0; at < std::max(wrong.size(), right.size()) && balance.gain > 0; ++at) {
        if (balance.is_hopeless() || (at >= sample && !balance.is_perfect())) break;
        run(wrong, at);
        run(right, at);
    }
    made.toll = toll_of(made, base);
    return made;
}

/// The more candidates are better than one, the longer that one waits.
Candidate* Candidates::most_promising() {
    std::vector<Candidate*> open;
    for (Candidate& each : all_)
        if (each.next < proposals_.size()) open.push_back(&each);
    std::ranges::stable_sort(open, {}, &Candidate::toll);
    Candidate* best = nullptr;
    double lowest = run::never;
    for (double better = 0; Candidate * each : open) {
        const double rank = proposals_[each->next].rank + each->toll + 0.4 * std::log2(std::max(better++, 1.0));
        if (rank < lowest) best = each, lowest = rank;
    }
    return best;
}

bool Candidates::try_more() {
    Candidate* base = most_promising();
    if (base == nullptr) return false;
    const bool is_new = base->next == 0;
    finish(*base);
    std::string behaviour;
    for (const auto& mark : base->marks) behaviour += std::to_string(mark->passes ? 1 : mark->output) + ' ';
    // Many edits come to the same. And a search on long inputs alone would take too long.
    const bool fails_quickly = std::ranges::any_of(
        order_, [&](std::size_t i) { return !base->marks[i]->passes && (i == 0 || is_short(witnesses_[i].trial)); });
    if (!fails_quickly || (is_new && !behaviours_.insert(std::hash<std::string>{}(behaviour)).second)) {
        base->next = proposals_.size();
        return true;
    }
    const bool has_special_case =
        std::ranges::any_of(base->combination, [&](std::size_t index) { return proposals_[index].is_special_case; });
    std::vector<std::size_t> next;
    for (std::size_t at = base->next; at < proposals_.size() && next.size() < batch; ++at)
        if (runs_.can_add(base->combination, at) && !(has_special_case && proposals_[at].is_special_case))
            next.push_back(at);
    std::vector<std::optional<Candidate>> made(next.size());
    const std::size_t done = workers_.share_out(next.size(), [&](const hunt::Worker& worker, std::size_t i) {
        made[i] = attempt(worker, *base, next[i]);
        return !made[i] || !passes_all(*made[i]);
    });
    base->next = next.empty() ? proposals_.size() : next[done - 1] + 1;
    tried_ += done;
    for (std::optional<Candidate>& each : made)
        if (each) all_.push_back(std::move(*each));
    return true;
}

std::optional<Combination> Candidates::take_complete() {
    for (Candidate& each : all_) {
        if (each.combination.empty() || !passes_all(each) || taken_.contains(each.combination)) continue;
        finish(each);
        if (!passes_all(each)) continue;
        taken_.insert(each.combination);
        Combination needed = each.combination;
        // The last one has mended something that the others did not.
        for (std::size_t at = needed.size() - 1; at-- > 0;) {
            Candidate fewer{needed};
            fewer.combination.erase(fewer.combination.begin() + static_cast<std::ptrdiff_t>(at));
            finish(fewer);
            if (passes_all(fewer)) needed = fewer.combination;
        }
        return needed;
    }
    return std::nullopt;
}

void Candidates::add_witness(const judge::Trial& trial) {
    order_.insert(order_.begin(), witnesses_.size());
    witnesses_.push_back({trial});
    finish(all_.front());
    // Those that seemed complete had nothing left to mend.
    for (Candidate& each : all_)
        if (!each.combination.empty() && passes_all(each)) each.next = 0;
}

Effect Candidates::effect_of(const Candidate& candidate) const {
    Effect effect;
    for (std::size_t i = 0; i < std::min(candidate.marks.size(), all_.front().marks.size()); ++i) {
        if (!candidate.marks[i]) continue;
        const bool passed = all_.front().marks[i]->passes;
        ++(passed ? effect.passes : effect.failures);
        if (candidate.marks[i]->passes != passed) ++(passed ? effect.broken : effect.mended);
    }
    return effect;
}

std::vector<Candidate> Candidates::helpful() const {
    std::vector<Candidate> found;
    std::ranges::copy_if(all_, std::back_inserter(found), [&](const Candidate& each) {
        return each.combination.size() == 1 && effect_of(each).mended > 0;
    });
    return found;
}

} // namespace puri::why
