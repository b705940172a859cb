#pragma once

#include "text/message.hpp"

#include <string_view>

namespace puri::judge {

/// How a solution fared. Where one run earns several, the later in this list wins.
enum class Verdict { pass, wrong_answer, runtime_error, time_limit, output_limit, memory_limit, compile_error };

/// "PASS", "WA", "RE", "TLE", "OLE", "MLE" or "CE", as in the JSON report.
std::string_view code_of(Verdict verdict);

/// "wrong answer", "틀렸습니다" and so on.
Message name_of(Verdict verdict);

} // namespace puri::judge
