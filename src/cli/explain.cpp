#include "cli/commands.hpp"

namespace puri::cli {

int explain(const Options&) {
    throw Error(verbatim("explain is not built yet"));
}

} // namespace puri::cli
