#include "cli/commands.hpp"

namespace puri::cli {

int validate(const Options&) {
    throw Error(verbatim("validate is not built yet"));
}

} // namespace puri::cli
