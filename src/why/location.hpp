#pragma once

#include "judge/trial.hpp"
#include "steps/walkthrough.hpp"

namespace puri::why {

/// What takes the place of a line: no line, one, or several.
struct NewLine {
    std::size_t line = 0;
    std::string text;
};

/// A line that may be at fault.
struct Suspect {
    std::size_t line = 0;
    std::string text;
    Note reason;
    std::optional<std::string> partial_edit; ///< A new line that mends most failures, but not all.
};

struct Location {
    static constexpr std::size_t most_suspects = 3;

    std::string source;
    std::vector<Suspect> suspects; ///< The likeliest first. With a repair, they are its lines.
    std::vector<NewLine> repair;   ///< Together they have passed everything.
    Notes notes;
    double seconds = 0;
    std::optional<steps::Walkthrough> walk;    ///< Of the counterexample.
    std::optional<judge::Trial> nearest_pass;  ///< An input much like the counterexample.
    std::optional<judge::Trial> other_failure; ///< A sure one, which seems to have another cause.

    /// Leaves only the lines and their reasons.
    void hide_edits() {
        repair.clear();
        for (Suspect& suspect : suspects) suspect.partial_edit.reset();
    }
};

} // namespace puri::why
