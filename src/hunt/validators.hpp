#pragma once

#include "judge/validator.hpp"

namespace puri::hunt {

/// Those of a problem's validators that work here. For one thread at a time.
class Validators {
public:
    Validators() = default;

    /// Builds them, with a warning for each that is left out. Throws an Error if one that is needed does not build.
    Validators(const judge::Problem& problem, std::vector<Message>& warnings);

    /// The same for another thread.
    Validators twin() const;

    bool empty() const { return all_.empty(); }

    /// The word of the first one that does not call `input` valid, with its name.
    std::optional<judge::Validity> objection(std::string_view input);

private:
    std::vector<judge::Validator> all_;
};

} // namespace puri::hunt
