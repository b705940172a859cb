#include "cli/commands.hpp"

namespace puri::cli {

int solve(const Options&) {
    throw Error(verbatim("solve is not built yet"));
}

} // namespace puri::cli
