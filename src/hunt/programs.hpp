#pragma once

#include "judge/trial.hpp"

namespace puri::hunt {

using judge::Trial;
using judge::Verdict;
using run::Start;

/// All that the hunt sees of the solution and of the problem's programs. Each thread has its own.
class Programs {
public:
    virtual ~Programs() = default;

    /// An input from the generator programs. Throws an Error if one fails.
    virtual std::string generate(std::uint64_t seed, std::uint64_t index) = 0;

    /// Why a validator does not accept `input`.
    virtual std::optional<Message> objection(std::string_view input) = 0;

    virtual run::Result run_reference(std::string_view input, Start start, const run::Limits& limits) = 0;
    virtual run::Result run_solution(std::string_view input, Start start, const run::Limits& limits) = 0;

    /// Whether `output` is right for a trial that has an expected output. Throws an Error if the checker fails.
    virtual judge::Decision check(const Trial& trial, std::string_view output) = 0;

    /// For a problem that states none. It may take long.
    virtual double measure_time_limit() = 0;
};

} // namespace puri::hunt
