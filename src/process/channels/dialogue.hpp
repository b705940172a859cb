#pragma once

#include "process/channels/link.hpp"
#include "process/server.hpp"

namespace puri::run {

/// One side of a dialogue. Its server has the link's streams.
struct Speaker {
    Server& server;
    Link& link;
    const Limits& limits;
    std::span<const std::string> arguments;
};

struct Dialogue {
    /// With all that was said. Nothing if its server gave up or died.
    std::optional<Result> solution;
    /// Nothing if the solution failed first, since the judge then rules on a dialogue that was cut short.
    std::optional<Result> judge;
    std::string unflushed; ///< What the judge held back while both waited, if it had said nothing at all.
};

/// Runs both, and passes what each writes to the other. The solution reads `heading` first. The judge accepts by
/// exiting with `accepting_status`. Throws Interrupted.
Dialogue converse(const Speaker& solution, const Speaker& judge, std::string_view heading, int accepting_status);

} // namespace puri::run
