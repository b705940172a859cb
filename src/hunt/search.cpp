#include "hunt/stopwatch.hpp"
#include "hunt/stream.hpp"
#include "run/interrupt.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace puri::hunt {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

/// The longest that the workers go without a word of progress, and that a lane keeps its turn under a budget.
constexpr double slice = 0.2;

/// From this size on, start-up is a small part of a run, which is then timed as a judge would time it. The ramp
/// stays warm: it is there to try many shapes, and one that proves slow is made again at full size.
constexpr std::size_t timed_bytes = 1 << 15;

/// Added to an input's size in its time for each byte, so that a hiccup on a short one does not look like slowness.
constexpr std::size_t noise_bytes = 20'000;

/// A lane's share of the hunt. Most faults show on small inputs; overflow, depth and slowness on the largest.
constexpr std::array<double, 4> shares{4, 3, 4, 11};

/// Lets the lanes take turns. Under a budget they share time; with --tests they share a cost that is reckoned from
/// the inputs alone, so that the same inputs run whatever the machine.
class Search {
public:
    explicit Search(Inquiry& inquiry)
        : inquiry_(inquiry), tally_(inquiry.outcome.tally), by_time_(!inquiry.request.tests),
          budget_(inquiry.request.budget.value_or(never)), wanted_(inquiry.request.tests.value_or(unlimited)) {
        if (inquiry.cast.spec_generates())
            for (const Lane lane : {Lane::small, Lane::ramp, Lane::largest}) streams_.emplace_back(inquiry, lane);
        if (!inquiry.cast.generators.empty()) streams_.emplace_back(inquiry, Lane::program);
    }

    void run() {
        open();
        while (!found_ && left() > 0 && elapsed() < budget_ && !hopeless() && !unmet()) {
            Stream* next = next_stream();
            if (next == nullptr) break;
            turn(*next, unlimited, by_time_ ? elapsed() + slice : never);
        }
        conclude();
    }

private:
    /// A brute force's first timeout is not the solution's doing.
    double elapsed() const { return watch_.seconds() - inquiry_.cast.reach.longest_wait(); }
    std::size_t left() const { return wanted_ - tally_.all_generated(); }
    bool hopeless() const { return tally_.invalid.count + tally_.crashes.count >= 500 && tally_.nearly_all_dropped(); }

    bool unmet() const {
        return tally_.all_generated() == 0 &&
               std::ranges::any_of(streams_, [](const Stream& s) { return s.failure.has_value(); });
    }

    double& spent(const Stream& stream) { return spent_[static_cast<std::size_t>(stream.lane())]; }
    double debt(const Stream& stream) { return spent(stream) / shares[static_cast<std::size_t>(stream.lane())]; }

    /// Null once all have run dry.
    Stream* next_stream() {
        if (Stream* urgent = std::exchange(urgent_, nullptr); urgent != nullptr && !urgent->dry()) {
            urgent->ready.clear(); // Its favourites lead the next batch.
            return urgent;
        }
        Stream* next = nullptr;
        for (Stream& stream : streams_)
            if (!stream.dry() && (next == nullptr || debt(stream) < debt(*next))) next = &stream;
        return next;
    }

    /// A few inputs of each kind, in rising size. The largest are reached however short the budget is.
    void open() {
        for (Stream& stream : streams_) {
            if (found_ || unmet()) return;
            if (stream.lane() == Lane::small)
                open_small(stream);
            else if (stream.lane() == Lane::largest)
                turn(stream, 4, never, true);
            else
                turn(stream, std::min<std::size_t>(4, (left() + 1) / 2), elapsed() + budget_ / 8);
        }
    }

    /// A fault that shows on small inputs had better be met on one: shrinking a large input is slow.
    void open_small(Stream& stream) {
        const std::size_t quota = std::min<std::size_t>(384, wanted_ - wanted_ / 3);
        const double until = elapsed() + budget_ / 4;
        turn(stream, std::min<std::size_t>(quota, 64), budget_);
        for (int batch = 0; batch < 2 && !found_ && elapsed() < until; ++batch)
            turn(stream, quota - tally_.all_generated(), until);
    }

    void turn(Stream& stream, std::size_t quota, double until, bool first_largest = false) {
        if (quota == 0 || left() == 0) return;
        const double start = elapsed();
        until = std::min(until, first_largest ? std::max(budget_, start + slice) : budget_);
        if (stream.ready.empty()) stream.refill([&] { return elapsed() < until; });
        if (run::interrupted()) throw run::Interrupted();
        if (!by_time_) spent(stream) += 1;
        // A started turn runs something, even if making its inputs took all its time.
        for (bool begun = false; !found_ && (!begun || elapsed() < until); begun = true) {
            const std::size_t count = std::min({quota, left(), stream.ready.size()});
            if (count == 0) break;
            quota -= run_slice(stream, count, std::min(until, elapsed() + slice), first_largest);
            inquiry_.report(Progress::Stage::hunting);
        }
        if (by_time_) spent(stream) += elapsed() - start;
    }

    std::size_t run_slice(Stream& stream, std::size_t count, double until, bool timed) {
        const std::size_t done = share_out(inquiry_.workers, count, [&](Worker& worker, std::size_t i) {
            Candidate& next = stream.ready[i];
            const bool large = stream.lane() != Lane::ramp && next.trial.input.size() >= timed_bytes;
            const Start start = timed || large ? Start::fresh : Start::warm;
            if (!next.dismissal) next.dismissal = worker.attempt(next.trial, start);
            return !next.trial.failed() && elapsed() < until;
        });
        for (std::size_t i = 0; i < done && !found_; ++i) {
            account(stream, stream.ready.front());
            stream.ready.pop_front();
        }
        return done;
    }

    void account(Stream& stream, const Candidate& done) {
        const Trial& trial = done.trial;
        if (!by_time_) spent(stream) += 1 + static_cast<double>(trial.input.size()) / 4000;
        if (done.dismissal) {
            Dropped& dropped = done.dismissal->kind == Dismissal::Kind::invalid ? tally_.invalid : tally_.crashes;
            if (dropped.count == 0) dropped = {0, visible_head(trial.input, 60), done.dismissal->why};
            ++dropped.count;
            return;
        }
        ++tally_.generated[static_cast<std::size_t>(stream.lane())];
        tally_.generated_and_compared += trial.expected ? 1 : 0;
        tally_.cut_to_fit |= done.cut_to_fit;
        stream.learn(trial);
        inquiry_.evidence.record(trial);
        if (by_time_ && trial.recipe) favour_if_slow(*trial.recipe, trial);
        if (!trial.failed() || (broke_a_limit(trial) && inquiry_.outcome.counterexample && elapsed() > budget_)) return;
        found_ = inquiry_.charge(trial, say("input {}", "{}번째 입력", tally_.tests));
    }

    /// An input that is slow for its size has a shape that is worth trying at full size.
    void favour_if_slow(spec::Recipe recipe, const Trial& trial) {
        const double cpu_seconds = std::min(trial.run.cpu_seconds, trial.run.wall_seconds); // Not a JIT's threads.
        if (recipe.size == spec::Size::max && 2 * trial.input.size() > tally_.largest_bytes)
            usual_rate_ = std::min(usual_rate_, cpu_seconds / static_cast<double>(trial.input.size() + 1));
        double& quickest = quickest_[trial.fresh ? 1 : 0];
        quickest = std::min(quickest, cpu_seconds);
        const double seconds = cpu_seconds - (trial.fresh && quickest > 0.1 ? 0 : quickest);
        const double rate = seconds / static_cast<double>(trial.input.size() + noise_bytes);
        if (recipe.size < spec::Size::medium || recipe.size == spec::Size::max || seconds < 0.003 ||
            rate < 2.5 * usual_rate_)
            return;
        recipe.uneven |= recipe.size == spec::Size::medium;
        recipe.size = spec::Size::max;
        Stream& largest = streams_[static_cast<std::size_t>(Lane::largest)];
        largest.favour({recipe, rate});
        // The slowest shape so far does not wait for its lane's turn.
        if (seconds > 0.015 && rate > 1.5 * slowest_rate_) {
            slowest_rate_ = rate;
            urgent_ = &largest;
        }
    }

    void conclude() {
        auto& warnings = inquiry_.outcome.warnings;
        const bool passing = !inquiry_.outcome.counterexample;
        tally_.exhausted =
            !streams_.empty() && std::ranges::all_of(streams_, [](const Stream& s) { return s.dry() && !s.failure; });
        for (const Stream& stream : streams_) {
            if (!stream.failure) continue;
            if (passing && tally_.all_generated() == 0) throw Error(*stream.failure);
            warnings.push_back(say("Some sizes of input could not be made: {}",
                                   "일부 크기의 입력은 만들지 못했습니다: {}", stream.failure->cause));
        }
    }

    Inquiry& inquiry_;
    Tally& tally_;
    bool by_time_;
    double budget_;
    std::size_t wanted_;
    Stopwatch watch_;
    std::vector<Stream> streams_;
    std::array<double, 4> spent_{};
    std::array<double, 2> quickest_{never, never}; ///< Of warm and of fresh runs: the cost of starting.
    double usual_rate_ = never;                    ///< Seconds for each byte of the largest inputs.

    double slowest_rate_ = 0;
    Stream* urgent_ = nullptr; ///< Takes the next turn, whatever its debt.
    bool found_ = false;
};

} // namespace

void search(Inquiry& inquiry) {
    Search(inquiry).run();
}

} // namespace puri::hunt
