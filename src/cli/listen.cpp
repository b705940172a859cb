#include "cli/commands.hpp"
#include "process/descriptor.hpp"
#include "process/tool.hpp"

#include <unistd.h>

namespace puri::cli {

// The listener is a program of its own, because its HTTP library would slow the start of every command.
int listen(const Options& options) {
    const fs::path listener = run::own_program("puri-listen");
    const fs::path folder = options.file.value_or(".");
    execl(listener.c_str(), listener.c_str(), options.lang == Lang::ko ? "ko" : "en", folder.c_str(),
          options.events ? "events" : "text", nullptr);
    throw run::cannot_run_programs(errno);
}

} // namespace puri::cli
