#pragma once

#include "hunt/cast.hpp"
#include "hunt/supply.hpp"

namespace puri::hunt {

/// Why an input is no test of the solution.
struct Dismissal {
    enum class Kind { invalid, reference_crash };
    Kind kind;
    Message why;
};

enum class Start { warm, fresh };

/// One thread's own means of running an input past the validators, the reference and the solution.
class Worker {
public:
    explicit Worker(Cast& cast);

    /// Asks the validators. The spec is not asked: inputs come from it, or have been tidied by it.
    std::optional<Dismissal> vet(const Trial& trial);

    /// Fills in the expected output, if it is within the reference's reach.
    std::optional<Dismissal> answer(Trial& trial);

    /// Before a failure beyond that reach is believed: the reference may yet refuse the input, as it does at once.
    bool is_refused(const Trial& failure);

    /// Runs the solution and gives the verdict. `referee` is the problem's unless another is given.
    void judge(Trial& trial, Start start, const run::Limits& limits, judge::Referee* referee = nullptr);

    /// All three in turn, under the problem's limits.
    std::optional<Dismissal> attempt(Trial& trial, Start start);

    Supply supply;

private:
    std::optional<Dismissal> ask_reference(Trial& trial);

    Cast& cast_;
    Validators validators_;
    judge::Referee referee_;
    std::unique_ptr<run::Runner> reference_;
    std::unique_ptr<run::Runner> warm_;
    std::unique_ptr<run::Runner> fresh_;
};

/// Runs jobs 0, 1, 2... on the workers, each on a thread of its own, until `count` have started or one returns false.
/// Gives the number that were run. An exception from a job ends it too, and is passed on.
std::size_t share_out(std::span<Worker> workers, std::size_t count,
                      const std::function<bool(Worker&, std::size_t)>& job);

} // namespace puri::hunt
