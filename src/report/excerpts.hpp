#pragma once

#include "check/outcome.hpp"
#include "why/location.hpp"

namespace puri::report {

// The parts of programs' texts that a report has room for: about `height` lines, each cut to `width`.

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
    bool compared = false;  ///< It holds the first difference: at its marked line, or else at its end.
    std::string_view whole; ///< What it was taken from, unless that is a dialogue.
};

/// The input, the expected output if there is one, and the solution's; or the input and the dialogue.
std::vector<Excerpt> excerpts_of(const judge::Trial& trial, std::size_t height, std::size_t width, Lang lang);

/// The same for the inputs that `why` shows beside the counterexample, each under a heading.
std::vector<std::pair<Message, std::vector<Excerpt>>> other_inputs_of(const why::Location& location, std::size_t height,
                                                                      std::size_t width, Lang lang);

/// The drawings of a call, the checker's reason and the solution's debug output, where there are any.
std::vector<Excerpt> logs_of(const judge::Trial& trial, std::size_t height, std::size_t width, Lang lang);

/// Those of the counterexample, or the compiler's log.
std::vector<Excerpt> logs_of(const check::Outcome& outcome, std::size_t height, std::size_t width, Lang lang);

} // namespace puri::report
