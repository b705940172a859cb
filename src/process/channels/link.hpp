#pragma once

#include "process/descriptor.hpp"

#include <poll.h>

#include <array>
#include <string>
#include <vector>

namespace puri::run {

/// The two pipes to and from one side of a dialogue. They last for many runs, so that a warm server can keep them.
/// Nothing here blocks: what the program does not read yet waits in memory.
class Link {
public:
    Link();

    /// The program's standard input and output.
    std::vector<int> streams() const { return {to_.reader.number(), from_.writer.number()}; }

    /// Empties both pipes and opens the input again, for a new run.
    void open();

    /// Writes as much of `text`, and of what was waiting, as the pipe takes.
    void send(std::string_view text);

    /// The program finds the end of its input after what has been sent.
    void end_input();

    /// What the program has written since the last call.
    std::string receive() const;

    bool has_unread_input() const;

    /// What to wait for before the next `receive` and `send`.
    std::array<pollfd, 2> events() const;

private:
    Pipe to_ = make_pipe();
    Pipe from_ = make_pipe();
    std::string waiting_;
    std::size_t sent_ = 0; ///< Of `waiting_`.
    bool ended_ = false;
};

} // namespace puri::run
