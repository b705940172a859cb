#pragma once

#include "process/limits.hpp"
#include "text/files.hpp"
#include "text/words.hpp"

namespace puri::run {

using Words = std::vector<std::string>;

inline Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// All that a confined process may use besides its run folder. A folder counts with everything below it.
struct Sandbox {
    std::vector<fs::path> readable;
    std::vector<fs::path> writable;
    Words environment;        ///< NAME=value, in place of puri's own.
    int landlock_version = 0; ///< The version whose features are used. At most the kernel's.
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

using puri::filled;

/// The same command, with the placeholders in its words and its environment filled.
inline Command filled(Command command, const Replacements& replacements) {
    for (std::string& word : command.words) word = filled(word, replacements);
    for (std::string& setting : command.environment) setting = filled(setting, replacements);
    return command;
}

} // namespace puri::run
