#pragma once

#include "judge/trial.hpp"

namespace puri::format {

/// What a testlib validator assumes where the statement is silent. The judge's own tests may stay far below such a
/// bound, and a program that fails near it may well be accepted.
class Assumptions {
public:
    Assumptions() = default;

    /// Reads them in the `validator`'s source. `learned` is the spec that was learned from it, or null.
    Assumptions(std::string_view validator, const judge::Problem& problem, const spec::Spec& learned);

    /// A note if the failure's input has a value, under an assumed bound, that goes far past those of the samples.
    std::optional<Note> doubt_about(const judge::Trial& failure, const spec::Spec& learned) const;

    /// The validator's first comment on what it assumes, made visible. It need not be about a bound.
    const std::string& first_comment() const { return first_comment_; }

private:
    struct AssumedBound {
        std::string name; ///< Of the value.
        std::int64_t most_in_samples = 0;
    };

    std::vector<AssumedBound> bounds_;
    std::string first_comment_;
};

} // namespace puri::format
