#include "cli/commands.hpp"

namespace puri::cli {

int show(const Options&) {
    throw Error(verbatim("show is not built yet"));
}

} // namespace puri::cli
