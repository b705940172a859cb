#include "run/runner.hpp"

#include "run/server.hpp"
#include "run/tool.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>

namespace puri::run {
namespace {

/// Fills in the sizes that a runtime with its own heap and stack must be told.
Command sized(const Command& command, std::uint64_t memory_bytes) {
    constexpr std::uint64_t runtime_bytes = 48 * megabyte; // Beside the heap, so that garbage alone breaks no limit.
    const std::uint64_t heap = memory_bytes - std::min(runtime_bytes, memory_bytes / 2);
    const std::uint64_t stack = std::min(memory_bytes / 2, command.most_stack_bytes);
    return filled(command, {{"{heap_mb}", std::to_string(heap >> 20)}, {"{stack_kb}", std::to_string(stack >> 10)}});
}

/// A server that is started when first needed, and again after it has ended.
class LastingServer {
public:
    LastingServer(Command command, Server::Start start) : command_(std::move(command)), start_(start) {}

    Server& under(const Limits& limits) {
        if (!server_ || !server_->alive() || memory_bytes_ != limits.memory_bytes) {
            memory_bytes_ = limits.memory_bytes;
            server_.emplace(sized(command_, memory_bytes_), start_, memory_bytes_);
        }
        return *server_;
    }

private:
    Command command_;
    Server::Start start_;
    std::uint64_t memory_bytes_ = 0;
    std::optional<Server> server_;
};

class PlainRunner final : public Runner {
public:
    explicit PlainRunner(Program program)
        : program_(std::move(program)), server_(program_.plain, Server::Start::plain) {}

    Result run(std::string_view input, const Limits& limits, std::span<const std::string> arguments) override {
        Server& server = server_.under(limits);
        if (!server.alive()) throw cannot_run_programs(EAGAIN);
        // Only a program that kills its parent leaves no result.
        Result result = server.run(input, limits, arguments).value_or(Result{Ending::signalled, SIGKILL});
        const std::string& sign = program_.language.out_of_memory;
        if (!result.ok() && !sign.empty() && contains(result.errors, sign)) result.ending = Ending::memory_limit;
        return result;
    }

private:
    Program program_;
    LastingServer server_;
};

class WarmRunner final : public Runner {
public:
    explicit WarmRunner(const Program& program)
        : plain_(program),
          shares_process_(program.language.family == Family::java || program.language.family == Family::javascript),
          server_(std::in_place, program.warm, shares_process_ ? Server::Start::thread : Server::Start::fork) {}

    Result run(std::string_view input, const Limits& limits, std::span<const std::string> arguments) override {
        if (!server_) return plain_.run(input, limits, arguments);
        Server& server = server_->under(limits);
        const bool started = server.alive();
        std::optional<Result> warm = server.run(input, limits, arguments);
        // A shared process also holds the memory of earlier runs.
        if (!warm || (shares_process_ && warm->ending == Ending::memory_limit)) {
            if (!started || ++refusals_ == most_refusals) server_.reset();
            return plain_.run(input, limits, arguments);
        }
        if (!is_first_of_its_kind(*warm)) return std::move(*warm);
        Result plain = plain_.run(input, limits, arguments);
        if (plain.ending != warm->ending || plain.code != warm->code || plain.output != warm->output) server_.reset();
        return plain;
    }

private:
    static constexpr int most_refusals = 3;

    /// The first quick success and the first quick crash are each repeated by a plain start, and must agree with it.
    bool is_first_of_its_kind(const Result& result) {
        constexpr double quick_seconds = 0.2;
        if (result.ending > Ending::signalled || result.cpu_seconds > quick_seconds) return false;
        return !std::exchange(result.ok() ? compared_success_ : compared_crash_, true);
    }

    PlainRunner plain_;
    bool shares_process_;
    std::optional<LastingServer> server_;
    int refusals_ = 0;
    bool compared_success_ = false;
    bool compared_crash_ = false;
};

} // namespace

std::unique_ptr<Runner> plain_runner(Program program) {
    return std::make_unique<PlainRunner>(std::move(program));
}

std::unique_ptr<Runner> warm_runner(Program program) {
    if (program.warm.words.empty()) return plain_runner(std::move(program));
    return std::make_unique<WarmRunner>(program);
}

} // namespace puri::run
