#pragma once

#include "hunt/search/tally.hpp"
#include "hunt/worker.hpp"

#include <limits>
#include <unordered_set>

namespace puri::hunt {

/// A generated input, on its way to a verdict.
struct Candidate {
    Trial trial;
    std::optional<Dismissal> dismissal;
    bool cut_to_fit = false;
    std::size_t hash = 0; ///< Of its input.
};

/// The work of making one input, which any worker can do. It may come up with none, or throw spec::Unmet.
using Order = std::function<std::optional<Candidate>(Worker&)>;

/// Where inputs come from. What it orders depends on the seed and on its feedback alone.
class InputSource {
public:
    InputSource(const Setup& setup, InputKind made) : kind(made), setup_(setup) {}
    virtual ~InputSource() = default;

    const InputKind kind;

    /// Needs `available`.
    virtual Order next() = 0;

    /// Takes note of an input that has run, whichever source it came from.
    virtual void feedback(const Trial& /*trial*/, InputKind /*its_kind*/) {}

    /// How many inputs it can give at once. With none, it waits for feedback.
    virtual std::size_t available() const { return std::numeric_limits<std::size_t>::max(); }

protected:
    const Setup& setup_;
    std::uint64_t index_ = 0;
};

class SmallInputs final : public InputSource {
public:
    explicit SmallInputs(const Setup& setup) : InputSource(setup, InputKind::small) {}
    Order next() override;
    void feedback(const Trial& trial, InputKind its_kind) override;

private:
    std::size_t count_ = 0; ///< Of those that have run.
    std::size_t bytes_ = 0;
};

/// Small changes to the short inputs that had a new answer.
class Mutations final : public InputSource {
public:
    Mutations(const Setup& setup, const std::vector<std::string>& examples);
    Order next() override;
    void feedback(const Trial& trial, InputKind its_kind) override;
    std::size_t available() const override { return parents_.empty() ? 0 : InputSource::available(); }

private:
    std::vector<std::string> parents_;
    std::unordered_set<std::size_t> answers_; ///< Their hashes.
};

class RisingInputs final : public InputSource {
public:
    explicit RisingInputs(const Setup& setup) : InputSource(setup, InputKind::rising) {}
    Order next() override;
};

class LargestInputs final : public InputSource {
public:
    explicit LargestInputs(const Setup& setup) : InputSource(setup, InputKind::largest) {}
    Order next() override;
};

/// The inputs that were slow for their size, made again at full size. It goes by the clock, so no seed repeats it.
class SlowShapes final : public InputSource {
public:
    explicit SlowShapes(const Setup& setup) : InputSource(setup, InputKind::largest) {}
    Order next() override;
    void feedback(const Trial& trial, InputKind its_kind) override;
    std::size_t available() const override { return waiting_.empty() ? 0 : 1; }

private:
    static constexpr double unknown = std::numeric_limits<double>::infinity();

    std::multimap<double, spec::Recipe> waiting_; ///< By seconds for each byte.
    double quickest_warm_ = unknown;              ///< The cost of starting.
    double quickest_fresh_ = unknown;
    double usual_rate_ = unknown; ///< Seconds for each byte of the largest inputs.
    std::size_t largest_bytes_ = 0;
};

class GeneratorInputs final : public InputSource {
public:
    explicit GeneratorInputs(const Setup& setup) : InputSource(setup, InputKind::program) {}
    Order next() override;
};

} // namespace puri::hunt
