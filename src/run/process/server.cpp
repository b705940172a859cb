#include "run/process/server.hpp"

#include "run/process/interrupt.hpp"
#include "run/process/processes.hpp"
#include "run/process/scratch.hpp"
#include "run/sandbox/files.hpp"
#include "text/unicode.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <ctime>

namespace puri::run {
namespace {

/// How often a run is measured. In this time a memory hog or a flood gains some tens of megabytes.
constexpr int tick_milliseconds = 10;
constexpr int most_ticks_to_start = 3000;

/// Counts time lap by lap, leaving out long gaps: in those puri was suspended, and so was the program.
class WakingTime {
public:
    double lap() {
        constexpr double longest_lap = 0.5;
        const double before = std::exchange(last_, now());
        return seconds_ += std::min(last_ - before, longest_lap);
    }

private:
    double last_ = now();
    double seconds_ = 0;
};

} // namespace

Server::Server(const Command& command, Kind kind, std::uint64_t memory_bytes, std::span<const int> streams)
    : name_(command.words.front()), kind_(kind) {
    {
        Pipe replies = make_pipe();
        Launch launch{
            command,
            kind != Kind::plain,
            std::min(memory_bytes, command.most_stack_bytes),
            {input_.theirs(), output_.theirs(), errors_.theirs(), requests_.reader.number(), replies.writer.number()}};
        std::ranges::copy(streams, launch.descriptors.begin());
        warden_.emplace(temporary_folder(), &launch);
        replies_ = std::move(replies.reader);
    }
    int ticks = 0;
    while (ticks < most_ticks_to_start && !reply_arrives_soon()) ++ticks;
    const bool ready = ticks < most_ticks_to_start && take_reply();
    const std::vector<pid_t> processes = descendants(warden_->id());
    if (ready && !processes.empty())
        id_ = processes.front();
    else
        warden_.reset();
}

std::optional<Result> Server::run(std::string_view input, const Limits& limits,
                                  std::span<const std::string> arguments) {
    if (interrupted()) throw Interrupted();
    if (now() > limits.deadline) throw OutOfTime();
    if (!alive()) return std::nullopt;
    input_.reset(input);
    output_.reset();
    errors_.reset();
    cpu_seconds_before_ = own_cpu_seconds();
    std::optional<SameCore> together;
    if (kind_ == Kind::fork) together.emplace(id_, core_);
    send(arguments);

    Result result;
    if (!wait_within(limits, result, together)) {
        warden_.reset();
    } else if (const auto reply = take_reply()) {
        account(*reply, result);
        if (reply->outcome != protocol::Outcome::done || !empty_folder(warden_->folder())) warden_.reset();
    } else {
        warden_.reset();
        return std::nullopt;
    }
    result.ending = ending_of(result, limits);
    result.output = output_.head(limits.output_bytes);
    result.errors = errors_.ends();
    return result;
}

void Server::send(std::span<const std::string> arguments) const {
    std::string request;
    for (const std::string& argument : arguments) request.append(argument, 0, argument.find('\0')).push_back('\0');
    request += '\n';
    if (request.size() > protocol::most_request_bytes) throw cannot_run_programs(E2BIG);
    if (write(requests_.writer.number(), request.data(), request.size()) < 0) throw cannot_run_programs(errno);
}

bool Server::reply_arrives_soon() {
    pollfd replies{replies_.number(), POLLIN};
    if (poll(&replies, 1, tick_milliseconds) > 0) return true;
    if (!interrupted()) return false;
    warden_.reset();
    throw Interrupted();
}

std::optional<protocol::Reply> Server::take_reply() {
    protocol::Reply reply;
    if (read(replies_.number(), &reply, sizeof reply) != sizeof reply) return std::nullopt;
    if (reply.outcome == protocol::Outcome::not_started)
        throw Error(say("cannot start {}: {}", "{} 실행 실패: {}", visible(name_),
                        std::generic_category().message(static_cast<int>(reply.status))));
    if (reply.outcome == protocol::Outcome::not_confined)
        throw cannot_confine(say("the kernel refused its rules: {}", "커널이 규칙을 거부했습니다: {}",
                                 std::generic_category().message(static_cast<int>(reply.status))));
    return reply;
}

std::vector<pid_t> Server::running() const {
    return kind_ == Kind::thread ? std::vector{id_} : descendants(id_);
}

/// The server's CPU time, if that is the program's.
double Server::own_cpu_seconds() const {
    clockid_t clock = 0;
    timespec time{};
    if (kind_ == Kind::thread && clock_getcpuclockid(id_, &clock) == 0) clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Keeps `result` up to date until a reply arrives. False if a limit is broken first.
bool Server::wait_within(const Limits& limits, Result& result, const std::optional<SameCore>& together) {
    for (WakingTime waking;;) {
        const bool replied = reply_arrives_soon();
        result.wall_seconds = waking.lap();
        if (replied) return true;
        if (now() > limits.deadline) {
            warden_.reset();
            throw OutOfTime();
        }
        const std::vector<pid_t> processes = running();
        if (together) together->release(processes);
        result.cpu_seconds = cpu_seconds(processes) - cpu_seconds_before_;
        result.peak_bytes = std::max(result.peak_bytes, resident_bytes(processes));
        errors_.forget_middle();
        // A program is not to blame for the time that it queued on a busy machine.
        const double overtime = result.wall_seconds - limits.wall_seconds();
        if (overtime > 0 && (kind_ == Kind::thread || overtime > queued_seconds(processes)))
            result.ending = Ending::wall_limit;
        if (ending_of(result, limits) != Ending::exited) return false;
    }
}

void Server::account(const protocol::Reply& reply, Result& result) {
    const int status = static_cast<int>(reply.status);
    result.ending = WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    result.cpu_seconds = static_cast<double>(reply.cpu_microseconds) / 1e6 + own_cpu_seconds() - cpu_seconds_before_;
    if (reply.outcome == protocol::Outcome::left_processes) result.cpu_seconds += cpu_seconds(running());
    const auto peak_bytes = static_cast<std::uint64_t>(reply.peak_kilobytes) << 10;
    result.peak_bytes = kind_ == Kind::thread ? 0 : std::max(result.peak_bytes, peak_bytes);
}

Ending Server::ending_of(const Result& result, const Limits& limits) const {
    if (result.peak_bytes > limits.memory_bytes) return Ending::memory_limit;
    if (output_.size() > limits.output_bytes) return Ending::output_limit;
    if (result.cpu_seconds > limits.cpu_seconds) return Ending::cpu_limit;
    return result.ending;
}

} // namespace puri::run
