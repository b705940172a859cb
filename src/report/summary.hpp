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

/// "wrong answer", or "unsure: perhaps wrong answer".
Message verdict_text(const judge::Trial& failure);

/// It starts with `problem`, unless that is empty.
std::vector<SummaryLine> summary_of(const check::Outcome& outcome, const Message& problem);

} // namespace puri::report
