#include "cli/commands.hpp"

namespace puri::cli {

int gen(const Options&) {
    throw Error(verbatim("gen is not built yet"));
}

} // namespace puri::cli
