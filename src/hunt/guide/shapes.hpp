#pragma once

#include "hunt/search/sources.hpp"
#include "spec/random.hpp"

namespace puri::hunt {

/// The recipes that hold the records for work, depth and the size of the answer.
class Records {
public:
    static constexpr std::size_t measures = 3;
    using Scores = std::array<double, measures>; ///< Binary logarithms. 0 where one is not known.

    void offer(const spec::Recipe& recipe, const Scores& scores);

    /// The holder of any record, if one is set.
    std::optional<spec::Recipe> pick(spec::Random& random) const;

    /// Whether a record has risen by a tenth of late.
    bool are_rising() const;

    std::size_t offers_since_a_rise() const { return offers_ - risen_at_; }

    /// Whether `take_news` has something to give.
    bool has_news() const;

    /// The holder of the record that has risen most since it was last given.
    spec::Recipe take_news();

private:
    struct Record {
        std::optional<spec::Recipe> recipe;
        double score = 0;
        double given = 0;
    };

    double rise_of(const Record& record) const;

    std::array<Record, measures> records_;
    std::size_t offers_ = 0;
    std::size_t risen_at_ = 0; ///< At which of those.
};

/// Inputs of a few kilobytes with the proportions of the largest. Each changes a habit of one that holds a record.
class ClimbingShapes final : public InputSource {
public:
    ClimbingShapes(const Setup& setup, std::shared_ptr<Records> records, Visited& visited)
        : InputSource(setup, InputKind::rising), records_(std::move(records)), visited_(visited) {}
    Order next() override;
    void done_with(const Candidate& own) override;
    double price() const override;
    std::size_t available() const override { return 6; }

private:
    std::shared_ptr<Records> records_;
    Visited& visited_;
};

/// The holders of the records, made again at full size.
class GrownShapes final : public InputSource {
public:
    GrownShapes(const Setup& setup, std::shared_ptr<Records> records)
        : InputSource(setup, InputKind::largest), records_(std::move(records)) {}
    Order next() override;
    std::size_t available() const override { return records_->has_news() ? 1 : 0; }

private:
    std::shared_ptr<Records> records_;
};

} // namespace puri::hunt
