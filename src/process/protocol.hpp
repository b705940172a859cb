#pragma once

#include <cstddef>
#include <cstdint>

/// How puri talks to a server: a process that runs one program each time it is asked. warden_process.cpp holds the
/// plain server, and assets/serve.c the loop of the forking ones. A language may bring its own.
///
/// The server's standard streams are the program's; puri fills and empties them between runs. The server sends one
/// Reply when it is ready, and one for each request. A request is a single write: each argument with a NUL after it,
/// and then a line break, so that it is never empty. With `may_borrow` in place of the line break, the run may use the
/// server's own memory, which the server then puts back. See assets/serve.c.
namespace puri::run::protocol {

constexpr int requests = 3; ///< The server's descriptors.
constexpr int replies = 4;
constexpr std::size_t most_request_bytes = 1 << 16;
constexpr char may_borrow = '!';

enum class Outcome : std::int64_t {
    done,
    left_processes, ///< Done, but processes remain below the server.
    not_started,    ///< `status` is an errno value.
    not_confined,   ///< Likewise.
    not_restored,   ///< Done, but the memory that the run borrowed could not be put back.
};

struct Reply {
    Outcome outcome = Outcome::done;
    std::int64_t status = 0; ///< As from wait().
    std::int64_t cpu_microseconds = 0;
    std::int64_t peak_kilobytes = 0;
};

} // namespace puri::run::protocol
