#pragma once

#include "why/edit_search.hpp"
#include "why/location.hpp"

namespace puri::why {

/// Gathers what speaks against each line.
class Ranking {
public:
    explicit Ranking(const run::Outline& outline) : outline_(outline) {}

    void add_coverage(Evidence evidence);

    /// A line that a crash or a hint names, and the declarations of the variables on it.
    void add_named(std::size_t line, const Note& reason);

    void add_time(const run::Trace& trace);
    void add_edits(std::span<const TriedEdit> edits);

    /// From 0 to about 1, by all that has been added.
    double suspicion_of(std::size_t line) const;

    std::vector<Suspect> suspects() const;

private:
    /// The weightiest of one sort.
    struct Ground {
        double weight = 0;
        std::optional<Note> reason;

        void offer(double more, const Note& why);
    };

    struct Line {
        Ground coverage;
        Ground named;
        Ground edits;
        std::optional<std::string> edit;
    };

    double score_of(std::size_t number, const Line& line) const;

    const run::Outline& outline_;
    std::map<std::size_t, Line> lines_;
};

} // namespace puri::why
