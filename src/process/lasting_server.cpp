#include "process/lasting_server.hpp"

namespace puri::run {
namespace {

/// Fills in the sizes that a runtime with its own heap and stack must be told.
Command sized(const Command& command, std::uint64_t memory_bytes) {
    constexpr std::uint64_t runtime_bytes = 48 * megabyte; // Beside the heap, so that garbage alone breaks no limit.
    const std::uint64_t heap = memory_bytes - std::min(runtime_bytes, memory_bytes / 2);
    const std::uint64_t stack = std::min(memory_bytes / 2, command.most_stack_bytes);
    return filled(command, {{"{memory_mb}", std::to_string(memory_bytes >> 20)},
                            {"{heap_mb}", std::to_string(heap >> 20)},
                            {"{stack_kb}", std::to_string(stack >> 10)}});
}

} // namespace

Server& LastingServer::under(const Limits& limits) {
    ++runs_;
    if (!server_ || !server_->alive() || memory_bytes_ != limits.memory_bytes) {
        if (server_) stop_lending_if_costly();
        memory_bytes_ = limits.memory_bytes;
        const double asked_at = now();
        server_.emplace(sized(command_, memory_bytes_), kind_, memory_bytes_, streams_);
        server_->lends_memory = lends_memory_;
        start_seconds_ = now() - asked_at;
    }
    return *server_;
}

/// Lending stops once the restarts that it causes cost more than the forks that it saves.
void LastingServer::stop_lending_if_costly() {
    constexpr std::uint64_t forks_per_start = 50;
    if (server_->damage() == Server::Damage::not_restored && not_restored_++ * forks_per_start > runs_)
        lends_memory_ = false;
    if (server_->damage() == Server::Damage::killed) lends_memory_ = false;
}

bool LastingServer::retire_after(double times) {
    if (!server_ || !server_->alive() || server_->served_seconds() < times * start_seconds_) return false;
    server_.reset();
    return true;
}

} // namespace puri::run
