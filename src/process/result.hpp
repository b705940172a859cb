#pragma once

#include "notes/note.hpp"

#include <cstdint>
#include <string>

namespace puri::run {

enum class Ending { exited, signalled, wall_limit, cpu_limit, output_limit, memory_limit };

/// What one side of a dialogue said before the other spoke.
struct Turn {
    bool from_solution = false;
    std::string text;
};

struct Result {
    Ending ending = Ending::exited;
    int code = 0;           ///< The exit status if it `exited`, the signal if it was `signalled`.
    double cpu_seconds = 0; ///< Of all its threads and child processes.
    double wall_seconds = 0;
    std::uint64_t peak_bytes = 0; ///< Resident memory, with its children's. 0 for a thread of a warm server.
    std::string output;           ///< Cut at the output limit.
    std::string errors;           ///< Standard error; of a long one, the first and last 32 KB.
    bool thread_crashed = false;  ///< An error ended one of its threads, which need not change the exit status.

    std::optional<std::string> file;           ///< The output file, if one was asked for and written.
    std::optional<std::vector<Turn>> dialogue; ///< With an interactor.
    std::optional<std::string> rejection;      ///< Its reason, if it rejected the program before that failed.
    std::optional<Note> remark;                ///< What the channel saw that may explain a failure.

    bool ok() const { return ending == Ending::exited && code == 0 && !thread_crashed && !rejection; }
    bool broke_a_limit() const { return ending != Ending::exited && ending != Ending::signalled; }
};

} // namespace puri::run
