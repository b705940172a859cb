#pragma once

#include "process/server.hpp"

namespace puri::run {

/// A server that is started when first needed, and again after it has ended.
class LastingServer {
public:
    /// `streams` are as for a Server.
    LastingServer(Command command, Server::Kind kind, std::vector<int> streams = {})
        : command_(std::move(command)), kind_(kind), streams_(std::move(streams)) {}

    /// A change of the memory limit costs a restart.
    Server& under(const Limits& limits);

    /// Ends the server if it has served `times` as long as it took to start.
    bool retire_after(double times);

private:
    void stop_lending_if_costly();

    Command command_;
    Server::Kind kind_;
    std::vector<int> streams_;
    std::uint64_t memory_bytes_ = 0;
    double start_seconds_ = 0;
    bool lends_memory_ = true;
    std::uint64_t runs_ = 0;
    std::uint64_t not_restored_ = 0;
    std::optional<Server> server_;
};

} // namespace puri::run
