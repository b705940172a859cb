#pragma once

#include "judge/problem.hpp"
#include "run/runner.hpp"

namespace puri::judge {

struct Validity {
    enum class Kind {
        valid,
        invalid,
        cannot_run, ///< The validator is at fault, as one in Python 2 is, and has said nothing about the input.
    };
    Kind kind = Kind::valid;
    Message why; ///< Unless it is valid: one line, in the validator's own words if it had any.
};

/// A program that rules on inputs. For one thread at a time.
class Validator {
public:
    /// Builds it. Throws an Error if it does not build, or if its language is not installed.
    explicit Validator(const Arbiter& arbiter);

    /// A validator for another thread, which shares this one's build.
    Validator twin() const { return {arbiter_, program_}; }

    const fs::path& file() const { return arbiter_.source.file; }

    Validity rule(std::string_view input);

private:
    Validator(Arbiter arbiter, run::Program program);

    Arbiter arbiter_;
    run::Program program_;
    std::unique_ptr<run::Runner> runner_;
};

} // namespace puri::judge
