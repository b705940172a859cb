#pragma once

#include "process/result.hpp"
#include "text/message.hpp"

#include <string_view>

namespace puri::judge {

/// How a solution fared.
enum class Verdict {
    pass,
    wrong_answer,
    runtime_error,
    time_limit,
    output_limit,
    memory_limit,
    compile_error,
    unsure, ///< Only in reports, for a failure that is in doubt.
};

/// That of a run whose output is yet to be checked.
Verdict verdict_of(const run::Result& result);

/// "PASS", "WA", "RE", "TLE", "OLE", "MLE", "CE" or "UNSURE", as in the JSON report.
std::string_view code_of(Verdict verdict);

/// "wrong answer", "틀렸습니다" and so on.
Message name_of(Verdict verdict);

} // namespace puri::judge
