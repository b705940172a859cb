#pragma once

#include "run/process/memory_file.hpp"
#include "run/process/same_core.hpp"
#include "run/process/warden.hpp"
#include "run/result.hpp"

#include <optional>

namespace puri::run {

/// puri's end of a server (see protocol.hpp). It asks for runs and holds each to its limits.
class Server {
public:
    /// How each run begins: as a new process, as a fork of a warm one, or as a thread inside it.
    enum class Kind { plain, fork, thread };

    /// Waits until the server is ready, or has failed to start and is not `alive`. Its first standard streams are
    /// `streams`, and puri then sees nothing of those.
    Server(const Command& command, Kind kind, std::uint64_t memory_bytes, std::span<const int> streams = {});

    /// False after a run that had to be stopped, or left something behind: the server is ended with it.
    bool alive() const { return warden_.has_value(); }

    /// Nothing if the server gave up or died. Throws Interrupted, or an Error if the command cannot be started.
    std::optional<Result> run(std::string_view input, const Limits& limits, std::span<const std::string> arguments);

private:
    void send(std::span<const std::string> arguments) const;
    bool reply_arrives_soon();
    std::optional<protocol::Reply> take_reply();
    std::vector<pid_t> running() const;
    double own_cpu_seconds() const;
    bool wait_within(const Limits& limits, Result& result, const std::optional<SameCore>& together);
    void account(const protocol::Reply& reply, Result& result);
    Ending ending_of(const Result& result, const Limits& limits) const;

    std::string name_;
    Kind kind_;
    MemoryFile input_{MemoryFile::Access::read};
    MemoryFile output_{MemoryFile::Access::write};
    MemoryFile errors_{MemoryFile::Access::write};
    Pipe requests_ = make_pipe(); ///< Holding the reader too, puri never gets SIGPIPE from a dead server.
    Descriptor replies_;
    pid_t id_ = 0;
    int core_ = -1;
    double cpu_seconds_before_ = 0;
    std::optional<Warden> warden_;
};

} // namespace puri::run
