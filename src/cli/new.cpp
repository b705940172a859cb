#include "cli/commands.hpp"

namespace puri::cli {

int new_problem(const Options&) {
    throw Error(verbatim("new is not built yet"));
}

} // namespace puri::cli
