#include "cli/commands.hpp"

namespace puri::cli {

int listen(const Options&) {
    throw Error(verbatim("listen is not built yet"));
}

} // namespace puri::cli
