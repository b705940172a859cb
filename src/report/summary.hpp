#pragma once

#include "check/outcome.hpp"

namespace puri::report {

// What a check's report says, before it is set as terminal text or as a page.

/// A line of the summary: "samples   3 of 3 pass".
struct SummaryLine {
    enum class Tone { plain, good, weak, bad };
    Message label;
    Message text;
    Tone tone = Tone::plain;
};

/// The warnings that tell how little a pass has tested, in a few words each.
Message weaknesses_of(const check::Outcome& outcome);

/// It starts with `problem`, unless that is empty.
std::vector<SummaryLine> summary_of(const check::Outcome& outcome, const Message& problem);

/// One line of a program's text, made visible. Where it is `marked`, the first difference starts at `after`.
struct Line {
    std::string before;
    std::string after;
    bool marked = false;
    bool remark = false; ///< It is puri's word about what was left out, and not the program's.
};

struct Excerpt {
    Message title;
    std::vector<Line> lines;
    bool cut = false;
};

/// About `height` lines of `text`, each cut to `width`: the first ones, or those around `mark`.
Excerpt excerpt_of(Message title, std::string_view text, std::optional<std::size_t> mark, std::size_t height,
                   std::size_t width, Lang lang);

/// The input, the expected output if there is one, and the solution's; or the input and the dialogue.
std::vector<Excerpt> excerpts_of(const judge::Trial& trial, std::size_t height, std::size_t width, Lang lang);

/// The checker's reason and the solution's debug output, where there are any.
std::vector<Excerpt> logs_of(const judge::Trial& trial, std::size_t height, std::size_t width, Lang lang);

/// Those of the counterexample, or the compiler's log.
std::vector<Excerpt> logs_of(const check::Outcome& outcome, std::size_t height, std::size_t width, Lang lang);

} // namespace puri::report
