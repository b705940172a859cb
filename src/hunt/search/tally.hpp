#pragma once

#include "text/message.hpp"

#include <cstdint>
#include <map>

namespace puri::hunt {

/// How many of the tests that came with the problem passed before one failed.
struct Score {
    std::size_t passed = 0;
    std::size_t total = 0;
};

enum class InputKind { small, guided, rising, largest, program };

/// Generated inputs that were no test of the solution.
struct Dropped {
    std::size_t count = 0;
    std::string first;
    Message why;
};

/// What was run before any shrinking.
struct Tally {
    Score samples;
    Score saved;
    std::size_t tests = 0;    ///< Every distinct input, as the JSON report counts them.
    std::size_t compared = 0; ///< Those whose output could be checked.
    std::size_t generated = 0;
    std::size_t generated_and_compared = 0;
    std::map<InputKind, std::size_t> by_kind; ///< Of those generated.
    Dropped invalid;                          ///< By the spec or a validator.
    Dropped unvalidated;                      ///< A validator crashed on them.
    std::size_t disputed = 0;                 ///< Wrong answers by a reference that is in doubt on them.
    Dropped crashes;                          ///< Of the reference.
    std::size_t largest_bytes = 0;
    std::size_t largest_compared_bytes = 0;
    double cpu_seconds = 0; ///< The most that one run took.
    std::uint64_t peak_bytes = 0;
    bool cut_to_fit = false; ///< Some were made shorter than the spec allows.
    bool cut_short = false;  ///< By the deadline, or an interrupt.
    bool exhausted = false;  ///< New inputs stopped coming.

    std::size_t dropped() const { return invalid.count + unvalidated.count + crashes.count; }
    bool nearly_all_dropped() const { return dropped() > 19 * generated; }
};

} // namespace puri::hunt
