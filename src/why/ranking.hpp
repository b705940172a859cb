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
    void add_named(const Note& reason);

    void add_time(const run::Trace& trace);
    void add_edits(std::span<const HelpfulEdit> edits);

    /// The lines that the failure depends on in this run.
    void add_slice(const steps::Walkthrough& walk);

    /// The line at which a variable parts from its counterpart in the reference.
    void add_counterpart(const Note& reason);

    /// From 0 to about 1, by the coverage and the named lines.
    double suspicion_of(std::size_t line) const;

    /// Only lines that have a reason, and no reason that an earlier line has too.
    std::vector<Suspect> suspects() const;

private:
    /// The weightiest of one sort.
    struct Ground {
        double weight = 0;
        std::optional<Note> reason; ///< None if it does not tell the line from others.

        bool offer(double more, std::optional<Note> why);
    };

    struct Line {
        Ground coverage;
        Ground named;
        Ground edits;
        Ground counterpart;
        Ground slice;
        std::optional<std::string> partial_edit;
    };

    double score_of(std::size_t number, const Line& line) const;

    const run::Outline& outline_;
    std::map<std::size_t, Line> lines_;
    bool has_slice_ = false;
};

} // namespace puri::why
