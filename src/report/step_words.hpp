#pragma once

#include "steps/walkthrough.hpp"
#include "text/message.hpp"

namespace puri::report {

/// Puts the parts of a step into a few words each. It is quick when it is asked in the order of the steps.
class StepWords {
public:
    explicit StepWords(const steps::Walkthrough& walk);

    /// Its line, visible and without its indentation.
    std::string code(std::size_t step) const;

    /// The new value of a variable in `width` columns; of a long one, only the part that changed, as in `[3]=5`.
    std::string change(std::size_t step, std::size_t variable, std::size_t width);

    /// The same with its name: `n=4`, or `a[3]=5`.
    std::string named_change(std::size_t step, std::size_t variable, std::size_t width);

    /// `a[2]=3` for each value that it read.
    std::vector<std::string> reads(std::size_t step, std::size_t width);

    /// The same for each that it wrote, and that was so before.
    std::vector<std::string> rewrites(std::size_t step, std::size_t width);

    /// What it printed and returned.
    std::vector<Message> deeds(std::size_t step, std::size_t width) const;

private:
    std::string use_text(const steps::Use& use, steps::Moment moment, std::size_t width);
    std::string changed_parts(std::size_t step, std::size_t variable, std::size_t width);

    const steps::Recording& run_;
    std::vector<std::string_view> lines_;
    steps::Replay values_;
};

} // namespace puri::report
