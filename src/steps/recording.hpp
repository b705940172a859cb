#pragma once

#include "steps/history.hpp"
#include "steps/value.hpp"

namespace puri::steps {

/// A statement of the source, or the head of a function.
struct Site {
    enum class Kind { plain, loop, entry, global }; ///< A global is declared before the program starts.

    std::size_t line = 0;
    std::optional<std::size_t> parent; ///< The branch or the loop around it.
    Kind kind = Kind::plain;
    std::string function; ///< Empty outside any.
};

/// A variable, or a part of one, that a step reads or writes.
struct Use {
    std::size_t variable = 0;
    std::size_t owner = 0; ///< As in its Life.
    Path path;

    bool operator==(const Use&) const = default;
    bool overlaps(const Use& other) const {
        return variable == other.variable && owner == other.owner && overlap(path, other.path);
    }
};

/// One line, as it is run. A line that goes on after a call of the program's own is another step.
struct Step {
    std::size_t site = 0; ///< Its first.
    std::size_t call = 0; ///< Each call has its own number. 0 outside any function.
    std::size_t depth = 0;
    bool goes_on = false;
    std::optional<std::size_t> cause; ///< The step that let it run: of its branch or loop, or else the call.
    std::vector<std::size_t> results; ///< The steps that have returned a value to it.
    std::vector<Use> reads;
    std::vector<Use> writes;          ///< A value that is written again counts, and so does one under another name.
    std::vector<std::size_t> changed; ///< The variables within its sight that have a new value.
    std::string printed;
    std::string result; ///< What it returned, if anything.
};

/// All that one run of a program did.
struct Recording {
    std::vector<Site> sites;
    std::vector<Variable> variables;
    std::vector<Step> steps;
    bool is_cut = false; ///< The steps stop before the program does.

    const Site& site_of(std::size_t step) const { return sites[steps[step].site]; }
    std::size_t line_of(std::size_t step) const { return site_of(step).line; }
};

} // namespace puri::steps
