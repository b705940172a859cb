#pragma once

#include "hunt/confirm/confirm.hpp"
#include "hunt/search/earlier_calls.hpp"
#include "hunt/search/seen_inputs.hpp"
#include "hunt/search/tally.hpp"

namespace puri::hunt {

/// The greatest value of each of the first few words on the first line, where an input's counts stand.
struct FirstNumbers {
    std::map<std::size_t, std::int64_t> greatest; ///< By the word's index, where it is an integer.

    void add(std::string_view input);
};

/// What the search for a failure has found. Its size is bounded.
struct Findings {
    Terms terms; ///< As the confirmations so far have left them.
    Tally tally;
    std::optional<Counterexample> counterexample;
    bool is_settled = false; ///< No better counterexample can come.
    Notes warnings;
    double building_seconds = 0;       ///< Spent on the generators, and so due on top of any deadline.
    SeenInputs seen;                   ///< Those that have run, or were dropped.
    std::vector<std::string> examples; ///< Short and varied valid inputs.
    std::string largest;
    Visited visited;
    EarlierCalls earlier_calls;
    FirstNumbers reached; ///< By the inputs that have run.
    FirstNumbers dropped;
    std::map<std::string, std::size_t> answers; ///< How often each short one came.

    /// Counts an input that has run.
    void record(const Trial& trial);

    /// Counts an input that was no test of the solution.
    void drop(const Trial& trial, const Dismissal& dismissal);

    /// Confirms a trial that has failed, and is yet to be recorded. A provisional counterexample is kept until a better
    /// one comes. The trial gets its `trust`, or else becomes a pass. False if it proves to allow no verdict: it then
    /// loses its expected output, and so does not count as compared.
    bool take_failure(const Worker& worker, Trial& failure, const Message& origin);

    /// The answer, if nearly every one of many inputs had the same.
    std::optional<std::string> usual_answer() const;
};

} // namespace puri::hunt
