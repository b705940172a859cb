#include "process/runner.hpp"

#include "process/channels/channel.hpp"
#include "process/lasting_server.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>

namespace puri::run {

Runner::Runner(Executable program, Start start)
    : program_(std::move(program)), start_(start),
      channel_(program_.channel ? program_.channel->copy() : std::make_unique<Channel>()),
      fresh_(std::make_unique<LastingServer>(program_.plain, Server::Kind::plain, channel_->streams())) {
    if (start == Start::warm && !program_.warm.words.empty())
        warm_ = std::make_unique<LastingServer>(
            program_.warm, program_.shares_process ? Server::Kind::thread : Server::Kind::fork, channel_->streams());
}

Runner::Runner(Runner&&) noexcept = default;
Runner& Runner::operator=(Runner&&) noexcept = default;
Runner::~Runner() = default;

Result Runner::run_fresh(std::string_view input, const Limits& limits, std::span<const std::string> arguments) {
    Result result = run_plainly(fresh_->under(limits), input, limits, arguments);
    if (program_.larger_heap.empty() || !has_full_heap(result)) return result;
    Command second_try = program_.plain;
    second_try.words = program_.larger_heap;
    LastingServer server(std::move(second_try), Server::Kind::plain, channel_->streams());
    Result second = run_plainly(server.under(limits), input, limits, arguments);
    return std::move(second.broke_a_limit() ? result : second);
}

Result Runner::run_attached(std::span<const int> streams, const Limits& limits) const {
    LastingServer server(program_.plain, Server::Kind::plain, {streams.begin(), streams.end()});
    return run_plainly(server.under(limits), "", limits, {});
}

Result Runner::run_plainly(Server& server, std::string_view input, const Limits& limits,
                           std::span<const std::string> arguments) const {
    if (!server.alive()) throw cannot_run_programs(EAGAIN);
    std::optional<Result> result =
        channel_->run(server, {heading, input, limits, arguments, program_.prints_coverage, expected});
    // Only a program that kills its parent leaves no result.
    return with_runtime_errors(std::move(result).value_or(Result{Ending::signalled, SIGKILL}));
}

bool Runner::has_full_heap(const Result& result) const {
    const std::string& sign = program_.out_of_memory;
    return !result.ok() && !sign.empty() && contains(result.errors, sign);
}

Result Runner::with_runtime_errors(Result result) const {
    const std::string_view dead_thread = program_.dead_thread;
    result.thread_crashed = result.ok() && !dead_thread.empty() && contains(result.errors, dead_thread);
    if (has_full_heap(result)) result.ending = Ending::memory_limit;
    return result;
}

Result Runner::run(std::string_view input, const Limits& limits, std::span<const std::string> arguments) {
    constexpr int most_refusals = 3;
    if (!warm_) return run_fresh(input, limits, arguments);
    // A server lives this many times as long as it took to start. A shared runtime lives longer, since a new one must
    // compile the hot code again.
    const double usual_life = program_.shares_process ? 200 : 50;
    if (warm_->retire_after(early_servers_ > 0 ? 0.1 : usual_life) && early_servers_ > 0) --early_servers_;
    Server& server = warm_->under(limits);
    const bool started = server.alive();
    std::optional<Result> warm =
        channel_->run(server, {heading, input, limits, arguments, program_.prints_coverage, expected});
    // A shared process also holds the memory of earlier runs.
    if (!warm || (program_.shares_process && warm->ending == Ending::memory_limit)) {
        if (!started || ++refusals_ == most_refusals) warm_.reset();
        return run_fresh(input, limits, arguments);
    }
    warm = with_runtime_errors(std::move(*warm));
    if (!is_due_for_comparison(*warm)) return std::move(*warm);
    Result fresh = run_fresh(input, limits, arguments);
    if (fresh.ending != warm->ending || fresh.code != warm->code || fresh.ok() != warm->ok() ||
        fresh.output != warm->output)
        warm_.reset();
    return fresh;
}

/// The first quick success and the first quick crash are each repeated by a fresh start, and must agree with it.
bool Runner::is_due_for_comparison(const Result& result) {
    constexpr double quick_seconds = 0.2;
    if (result.broke_a_limit() || result.cpu_seconds > quick_seconds) return false;
    return !std::exchange(result.ok() ? compared_success_ : compared_crash_, true);
}

} // namespace puri::run
