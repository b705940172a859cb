#pragma once

#include "process/result.hpp"

#include <map>
#include <optional>

namespace puri::run {

/// What a traced program did on one input. It reports as it goes, so that a crash or a limit loses nothing:
///
///     puri ran LINE COUNT                  at the 1st, 4th, 16th... time
///     puri spent LINE                      after each `spent_seconds` on it
///     puri depth CALLS                     from 100 on, at each tenth more
///     puri index BEGIN END INDEX LENGTH    for one that is out of range
///     puri divisor BEGIN END               for one that is 0
///     puri module FOLDER                   for each from which it has loaded code, as it ends
struct Trace {
    static constexpr double spent_seconds = 0.004;

    /// A part of the source, whose value was at fault.
    struct Value {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::int64_t index = 0;
        std::int64_t length = 0;
    };

    std::map<std::size_t, std::int64_t> visits; ///< By line, within a factor of 4.
    std::map<std::size_t, double> seconds;
    std::int64_t depth = 0;
    std::optional<Value> index;
    std::optional<Value> divisor;
    std::vector<std::string> module_folders;
};

Trace trace_in(const Result& result);

} // namespace puri::run
