#pragma once

#include "notes/note.hpp"
#include "steps/walkthrough.hpp"

namespace puri::why {

/// A line that may be at fault.
struct Suspect {
    std::size_t line = 0;
    std::string text;
    std::optional<std::string> edit; ///< The whole new line, if one has passed everything.
    Note reason;
    bool mends_all = false; ///< An edit of it has passed everything, whether or not that is shown.
};

struct Location {
    static constexpr std::size_t most_suspects = 5;

    std::string source;
    std::vector<Suspect> suspects; ///< The likeliest first.
    Notes notes;
    double seconds = 0;
    std::optional<steps::Walkthrough> walk; ///< Of the counterexample.
};

} // namespace puri::why
