#include "hunt/shrink/neighbours.hpp"

#include "hunt/search/sources.hpp"
#include "process/interrupt.hpp"
#include "spec/vary.hpp"

namespace puri::hunt {
namespace {

constexpr double most_seconds_for_neighbours = 1;
constexpr std::size_t most_inputs = 600;

/// Gives each worker its next order.
class Neighbourhood {
public:
    Neighbourhood(const Setup& setup, const Trial& failure) : setup_(setup), random_(setup.seed + 4) {
        if (setup.format.makes_inputs()) {
            sources_.push_back(std::make_unique<ModestInputs>(setup));
            if (failure.input.size() <= quick_bytes) parents_.push_back(failure.input);
            return; // Generators may take seconds to build, and few of their inputs are short.
        }
        for (std::size_t which = 0; which < setup.problem.generators.size(); ++which)
            sources_.push_back(std::make_unique<GeneratorInputs>(setup, which));
    }

    bool empty() const { return sources_.empty(); }

    Order next() {
        const std::scoped_lock lock(mutex_);
        if (parents_.empty() || random_.one_in(3)) return sources_[random_.below(sources_.size())]->next();
        // The failure itself comes up most, so that an input which passes is found right beside it.
        return [parent = random_.one_in(3) ? parents_.front() : random_.pick(parents_),
                random = spec::Random(random_.bits())](const Worker& worker) mutable {
            auto child = spec::mutate(worker.setup.format.spec, parent, random, worker.setup.constants.texts);
            return child ? std::optional(Candidate{{std::move(*child)}}) : std::nullopt;
        };
    }

    void add_failure(const std::string& input) {
        const std::scoped_lock lock(mutex_);
        if (setup_.format.makes_inputs()) parents_.push_back(input);
    }

private:
    const Setup& setup_;
    std::mutex mutex_;
    spec::Random random_;
    std::vector<std::unique_ptr<InputSource>> sources_;
    std::vector<std::string> parents_;
};

} // namespace

void try_neighbours(const Workers& workers, const Terms& terms, const Trial& failure) {
    constexpr double little_seconds = 0.15;
    const Setup& setup = workers.first().setup;
    Neighbourhood near(setup, failure);
    run::Limits limits = terms.limits();
    limits.cpu_seconds = little_seconds + (failure.is_tle_or_mle() ? 0 : 3 * failure.run.cpu_seconds);
    const double deadline = setup.clock.now() + most_seconds_for_neighbours + 2 * limits.cpu_seconds;
    const Workers hurried = workers.first().has_deadline() ? workers.until(deadline) : workers;
    const Stopwatch watch(setup.clock);
    run::until_interrupted([&] {
        hurried.share_out(near.empty() ? 0 : most_inputs, [&](const Worker& worker, std::size_t) {
            try {
                auto made = near.next()(worker);
                const bool is_short = made && !made->dismissal && made->trial.input.size() <= quick_bytes;
                if (is_short && !worker.attempt(made->trial, terms.start, limits) &&
                    made->trial.verdict == failure.verdict)
                    near.add_failure(made->trial.input);
            } catch (const Error&) {
                return false; // The spec allows nothing short, or the checker has failed.
            }
            return watch.seconds() < most_seconds_for_neighbours;
        });
    });
}

} // namespace puri::hunt
