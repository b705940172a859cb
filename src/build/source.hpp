#pragma once

#include "text/files.hpp"
#include "text/words.hpp"

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace puri::functions {
struct Target;
}

namespace puri::run {

class Channel;

/// The largest source file that puri builds.
constexpr std::size_t most_source_bytes = 16 << 20;

/// A program as its author wrote it.
struct Source {
    fs::path file;
    std::vector<std::string> flags;              ///< Given to the compiler after the language's own.
    std::vector<fs::path> include_paths;         ///< Searched for headers after the file's own folder.
    std::vector<fs::path> needed;                ///< What else it may read in the sandbox.
    std::vector<std::string> macros;             ///< Defined for a preprocessor.
    std::string language;                        ///< The name of its row in the table. If empty, its extension decides.
    Replacements replacements;                   ///< Made in its text before it is built.
    std::shared_ptr<const std::string> snapshot; ///< If set, these bytes are built, whatever the file holds by then.
    bool altered = false;     ///< puri wrote the snapshot, so the tools must never be given the file itself.
    bool confined = false;    ///< It is built and run in the sandbox.
    bool one_of_many = false; ///< An archive's: a judge has accepted it, and thousands like it need the same headers.
    std::shared_ptr<const Channel> channel;            ///< How puri talks to it. Null for its standard streams.
    std::shared_ptr<const functions::Target> function; ///< If set, it is built with the code that calls this.
    std::vector<std::string> standards;                ///< If there are any, they are tried in place of the language's.
};

} // namespace puri::run
