#include "cli/commands.hpp"

namespace puri::cli {

int list(const Options&) {
    throw Error(verbatim("list is not built yet"));
}

} // namespace puri::cli
