#include "code/trace.hpp"

#include "text/parts.hpp"
#include "text/words.hpp"

#include <sstream>

namespace puri::run {

Trace trace_in(const Result& result) {
    Trace trace;
    std::size_t line = 0;
    double unseen_seconds = result.cpu_seconds;
    for (const std::string_view row : split_lines(result.errors)) {
        std::istringstream words{std::string(between(row, "puri "))};
        std::string what;
        Trace::Value value;
        words >> what;
        if (what == "ran" && words >> line) words >> trace.visits[line];
        if (what == "module") trace.module_folders.emplace_back(between(row, "puri module "));
        if (what == "depth") words >> trace.depth;
        if (what == "index" && words >> value.begin >> value.end >> value.index >> value.length) trace.index = value;
        if (what == "divisor" && words >> value.begin >> value.end) trace.divisor = value;
        if (what == "spent" && words >> line) {
            trace.seconds[line] += Trace::spent_seconds;
            unseen_seconds -= Trace::spent_seconds;
        }
    }
    // It was stopped within one long call of a library.
    if (line > 0 && unseen_seconds > result.cpu_seconds / 2) trace.seconds[line] += unseen_seconds;
    return trace;
}

} // namespace puri::run
