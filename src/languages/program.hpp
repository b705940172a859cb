#pragma once

#include "languages/language.hpp"

#include <memory>
#include <optional>

namespace puri::run {

/// A folder of built files, which stays while anyone holds it.
using BuildFolder = std::shared_ptr<const fs::path>;

/// All that a confined process may use besides its run folder. A folder counts with everything below it.
struct Sandbox {
    std::vector<fs::path> readable;
    std::vector<fs::path> writable;
    Words environment;        ///< NAME=value, in place of puri's own.
    int landlock_version = 0; ///< Whose features confine it. At most the kernel's.
};

/// How to start a process. {memory_mb}, {heap_mb} and {stack_kb} are filled in from the limits of each run.
struct Command {
    Words words;
    Words environment;                                ///< NAME=value, on top of puri's own.
    std::uint64_t most_stack_bytes = 1024 * megabyte; ///< Up to this, the stack is as large as the memory limit.
    std::optional<Sandbox> sandbox;                   ///< Without one, it has all of the user's rights.

    void allow_reading(const fs::path& path) {
        if (sandbox) sandbox->readable.push_back(path);
    }
    void allow_writing(const fs::path& path) {
        if (sandbox) sandbox->writable.push_back(path);
    }
};

/// The same command, in the same sandbox, with more words.
inline Command operator+(Command command, const Words& more) {
    command.words = command.words + more;
    return command;
}

/// A source that is ready to run. Cheap to copy.
struct Program {
    Source source;
    Language language;
    std::shared_ptr<const std::string> text; ///< As it was built.
    Command plain;
    Command warm;                 ///< Starts a server that runs it many times. Without words if there is none.
    Words roomy;                  ///< If set, the words of a second try after `plain` has run out of heap.
    bool shares_process = false;  ///< The warm runs are threads of that server, and not forks of it.
    bool reads_source = false;    ///< It was built from the user's own file, or runs that, and not a copy.
    bool prints_coverage = false; ///< In place of its output.
    std::string traced_name;      ///< The name of its file in stack traces.
    std::vector<BuildFolder> folders;
    std::string standard; ///< Which of the language's standards has fitted, if any had to be chosen.
};

} // namespace puri::run
