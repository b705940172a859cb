#pragma once

#include "run/build.hpp"
#include "run/result.hpp"
#include "text/message.hpp"

#include <optional>
#include <span>
#include <vector>

namespace puri::hunt {

/// Every known cause of a failed build that the source shows, such as characters pasted from a web page.
std::vector<Message> diagnose_build(const run::Source& source, const run::CompileError& error);

/// Why a run ended as it did, with the line where a trace gives it. May be empty. For a run that is `ok`, it tells
/// only of an error that ended one of its threads, or of a `freopen` left in: either may explain a wrong answer.
std::vector<Message> diagnose_crash(const run::Program& program, const run::Result& result);

struct Finding {
    std::size_t input; ///< Its index.
    Message message;   ///< The line and the cause.
};

/// The first fault that ASan, UBSan or the library's assertions meet on `inputs`, in a few seconds after one build.
/// Nothing for languages other than C and C++, or where the sanitizers cannot be built or started.
std::optional<Finding> sanitize(const run::Program& program, std::span<const std::string> inputs,
                                const run::Limits& limits);

} // namespace puri::hunt
