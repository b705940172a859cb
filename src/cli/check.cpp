#include "cli/commands.hpp"

namespace puri::cli {

int check(const Options&) {
    throw Error(verbatim("check is not built yet"));
}

} // namespace puri::cli
