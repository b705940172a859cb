#include "run/runner.hpp"

#include "run/build/tool.hpp"
#include "run/languages/family.hpp"
#include "run/process/server.hpp"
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

} // namespace

/// A server that is started when first needed, and again after it has ended.
class Runner::LastingServer {
public:
    LastingServer(Command command, Server::Kind kind) : command_(std::move(command)), kind_(kind) {}

    Server& under(const Limits& limits) {
        if (!server_ || !server_->alive() || memory_bytes_ != limits.memory_bytes) {
            memory_bytes_ = limits.memory_bytes;
            const double asked_at = now();
            server_.emplace(sized(command_, memory_bytes_), kind_, memory_bytes_);
            ready_at_ = now();
            start_seconds_ = ready_at_ - asked_at;
        }
        return *server_;
    }

    /// Ends the server if it has served `times` as long as it took to start.
    bool retire_after(double times) {
        if (!server_ || now() < ready_at_ + times * start_seconds_) return false;
        server_.reset();
        return true;
    }

private:
    Command command_;
    Server::Kind kind_;
    std::uint64_t memory_bytes_ = 0;
    double ready_at_ = 0;
    double start_seconds_ = 0;
    std::optional<Server> server_;
};

Runner::Runner(Program program, Start start)
    : program_(std::move(program)), start_(start),
      fresh_(std::make_unique<LastingServer>(program_.plain, Server::Kind::plain)) {
    if (start == Start::warm && !program_.warm.words.empty())
        warm_ = std::make_unique<LastingServer>(program_.warm,
                                                program_.shares_process ? Server::Kind::thread : Server::Kind::fork);
}

Runner::Runner(Runner&&) noexcept = default;
Runner& Runner::operator=(Runner&&) noexcept = default;
Runner::~Runner() = default;

Result Runner::run_fresh(std::string_view input, const Limits& limits, std::span<const std::string> arguments) {
    return run_plainly(fresh_->under(limits), input, limits, arguments);
}

Result Runner::run_attached(std::span<const int> streams, const Limits& limits) const {
    Server server(sized(program_.plain, limits.memory_bytes), Server::Kind::plain, limits.memory_bytes, streams);
    return run_plainly(server, "", limits, {});
}

Result Runner::run_plainly(Server& server, std::string_view input, const Limits& limits,
                           std::span<const std::string> arguments) const {
    if (!server.alive()) throw cannot_run_programs(EAGAIN);
    // Only a program that kills its parent leaves no result.
    return with_errors_read(server.run(input, limits, arguments).value_or(Result{Ending::signalled, SIGKILL}));
}

Result Runner::with_errors_read(Result result) const {
    const std::string& full_heap = program_.language.out_of_memory;
    const std::string_view dead_thread = program_.language.family->traits.dead_thread;
    result.thread_crashed = result.ok() && !dead_thread.empty() && contains(result.errors, dead_thread);
    if (!result.ok() && !full_heap.empty() && contains(result.errors, full_heap)) result.ending = Ending::memory_limit;
    return result;
}

Result Runner::run(std::string_view input, const Limits& limits, std::span<const std::string> arguments) {
    constexpr int most_refusals = 3;
    if (!warm_) return run_fresh(input, limits, arguments);
    // Starting takes a fiftieth of the time; far less for a shared runtime, which must also compile its hot code again.
    const double usual_life = program_.shares_process ? 200 : 50;
    if (warm_->retire_after(early_servers_ > 0 ? 0.25 : usual_life) && early_servers_ > 0) --early_servers_;
    Server& server = warm_->under(limits);
    const bool started = server.alive();
    std::optional<Result> warm = server.run(input, limits, arguments);
    // A shared process also holds the memory of earlier runs.
    if (!warm || (program_.shares_process && warm->ending == Ending::memory_limit)) {
        if (!started || ++refusals_ == most_refusals) warm_.reset();
        return run_fresh(input, limits, arguments);
    }
    warm = with_errors_read(std::move(*warm));
    if (!is_first_of_its_kind(*warm)) return std::move(*warm);
    Result fresh = run_fresh(input, limits, arguments);
    if (fresh.ending != warm->ending || fresh.code != warm->code || fresh.output != warm->output) warm_.reset();
    return fresh;
}

/// The first quick success and the first quick crash are each repeated by a fresh start, and must agree with it.
bool Runner::is_first_of_its_kind(const Result& result) {
    constexpr double quick_seconds = 0.2;
    if (result.broke_a_limit() || result.cpu_seconds > quick_seconds) return false;
    return !std::exchange(result.ok() ? compared_success_ : compared_crash_, true);
}

} // namespace puri::run
