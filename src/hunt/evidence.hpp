#pragma once

#include "hunt/outcome.hpp"

#include <unordered_map>

namespace puri::hunt {

/// What is kept of the inputs that have run, for the report and the diagnosis. Its size is bounded.
class Evidence {
public:
    explicit Evidence(Tally& tally) : tally_(tally) {}

    /// Counts an input that ran before any shrinking.
    void record(const Trial& trial);
    void record_failure(const Trial& trial);

    /// Whether no input before it had this expected output.
    bool is_new_answer(const Trial& trial) const;

    /// The answer, if nearly every one of many inputs had the same.
    std::optional<std::string> usual_answer() const;

    const std::vector<std::string>& examples() const { return examples_; } ///< Short and varied valid inputs.
    const std::string& largest() const { return largest_; }
    const std::vector<Trial>& failures() const { return failures_; } ///< The latest short ones.

private:
    struct Answer {
        std::string head;
        std::size_t times = 0;
    };

    Tally& tally_;
    std::vector<std::string> examples_;
    std::string largest_;
    std::vector<Trial> failures_;
    std::unordered_map<std::size_t, Answer> answers_; ///< By hash.
    std::size_t compared_ = 0;
};

/// The hashes of the inputs seen, in a table of fixed size. Past a million or so, it forgets old ones.
class SeenInputs {
public:
    /// False if it was there already.
    bool add(std::string_view input);

private:
    std::vector<std::uint32_t> table_ = std::vector<std::uint32_t>(std::size_t{1} << 21);
};

} // namespace puri::hunt
