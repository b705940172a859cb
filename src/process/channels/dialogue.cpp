// puri stands between the two sides. So neither ever blocks on a full pipe, and neither learns that the other has ended
// until it is clear which of them failed first.

#include "process/channels/dialogue.hpp"

#include "process/interrupt.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <csignal>

namespace puri::run {
namespace {

constexpr double tick_seconds = Server::tick_milliseconds / 1000.0;

/// It is a deadlock when both sides have waited this long to read, with nothing sent to either.
constexpr double deadlock_seconds = 0.3;

/// One side while it runs. The destructor stops it, if it has not ended.
struct Side : Speaker {
    explicit Side(const Speaker& speaker) : Speaker(speaker) { link.open(); }
    Side(const Side&) = delete;
    Side& operator=(const Side&) = delete;
    ~Side() { stop(); }

    void start() { running = server.start("", limits, arguments); }

    void stop() {
        if (std::exchange(running, false)) result = server.stop();
    }

    void stop_at(Ending limit) {
        stop();
        if (result) result->ending = limit;
    }

    bool waits() const { return running && !link.has_unread_input() && server.waits_for_input(); }

    bool running = false;
    std::optional<Result> result;
    std::size_t said_bytes = 0;
};

class Exchange {
public:
    Exchange(const Speaker& solution, const Speaker& judge, std::string_view heading, int accepting_status)
        : solution_(solution), judge_(judge), accepting_status_(accepting_status) {
        solution_.link.send(heading);
        judge_.start();
        solution_.start();
    }

    Dialogue run() {
        relay_while([&] { return solution_.running && judge_.running && !is_deadlocked(); });
        if (solution_.running && judge_.running) return deadlock();
        if (solution_.running && judge_accepts()) {
            solution_.link.end_input();
            relay_while([&] { return solution_.running; });
        }
        if (solution_.running) return rejected();
        if (!solution_.result) return {};
        if (solution_.result->ok()) {
            judge_.link.end_input();
            relay_while([&] { return judge_.running; });
            return {with_turns(*solution_.result), judge_result()};
        }
        // What it wrote before it failed came first, so the judge may yet reject that.
        relay_for(2, [&] { return judge_.running && !judge_.waits(); });
        if (!judge_.running) return {with_turns(*solution_.result), judge_result()};
        Result failed = with_turns(*solution_.result);
        close_input_and_stop(judge_);
        return {std::move(failed)};
    }

private:
    template <class Condition>
    void relay_while(const Condition& goes_on) {
        while (goes_on()) step();
    }

    template <class Condition>
    void relay_for(double seconds, const Condition& goes_on) {
        relay_while([&, end = now() + seconds] { return now() < end && goes_on(); });
    }

    /// Waits a tick at most, until either side writes or ends.
    void step() {
        const auto ending_of = [](const Side& side) {
            return pollfd{side.running ? side.server.replies() : -1, POLLIN};
        };
        const auto own = solution_.link.events();
        const auto other = judge_.link.events();
        std::array events{ending_of(solution_), ending_of(judge_), own[0], own[1], other[0], other[1]};
        poll(events.data(), events.size(), Server::tick_milliseconds);
        if (interrupted()) throw Interrupted();
        pass_on(solution_, judge_);
        pass_on(judge_, solution_);
        if (events[0].revents != 0) finish(solution_);
        if (events[1].revents != 0) finish(judge_);
        if (now() >= measured_at_ + tick_seconds) measure();
    }

    void pass_on(Side& from, Side& to) {
        const std::string text = from.link.receive();
        to.link.send(text);
        if (text.empty()) return;
        busy_at_ = now();
        from.said_bytes += text.size();
        if (from.said_bytes > from.limits.output_bytes) from.stop_at(Ending::output_limit);
        const bool from_solution = &from == &solution_;
        if (turns_.empty() || turns_.back().from_solution != from_solution) turns_.push_back({from_solution});
        turns_.back().text += text;
    }

    static void finish(Side& side) {
        if (std::exchange(side.running, false)) side.result = side.server.finish();
    }

    /// The time that the judge takes is not the solution's.
    void measure() {
        const double lap = now() - std::exchange(measured_at_, now());
        const bool solution_waits = solution_.waits();
        const bool judge_waits = judge_.waits();
        if (!solution_waits || !judge_waits) busy_at_ = now();
        if (judge_.running) judge_seconds_ = judge_.server.cpu_seconds_so_far();
        if (solution_waits && judge_.running && !judge_waits) waited_seconds_ += lap;
        if (solution_.running && !solution_.server.check_limits(waited_seconds_ + judge_seconds_)) solution_.stop();
        if (judge_.running && !judge_.server.check_limits(solution_.limits.wall_seconds())) judge_.stop();
    }

    bool is_deadlocked() const { return measured_at_ > busy_at_ + deadlock_seconds; }

    Result judge_result() const { return judge_.result.value_or(Result{Ending::signalled, SIGKILL}); }

    bool judge_accepts() const {
        return judge_.result && judge_.result->ending == Ending::exited && judge_.result->code == accepting_status_;
    }

    Result with_turns(Result result) {
        result.dialogue = std::exchange(turns_, {});
        return result;
    }

    /// Gives a side the chance to end by itself, which keeps its warm server.
    void close_input_and_stop(Side& side, double seconds = 5 * tick_seconds) {
        constexpr std::size_t most_bytes = 1 << 16;
        side.said_bytes = 0;
        side.link.end_input();
        relay_for(seconds, [&] { return side.running && side.said_bytes < most_bytes; });
        side.stop();
    }

    /// Ends the solution, and gives its result as of now: what it does after its input is closed does not count.
    Result end_solution(double seconds) {
        Result before = with_turns({.errors = solution_.server.errors_so_far()});
        close_input_and_stop(solution_, seconds);
        const Result after = solution_.result.value_or(Result());
        before.cpu_seconds = after.cpu_seconds;
        before.wall_seconds = after.wall_seconds;
        before.peak_bytes = after.peak_bytes;
        return before;
    }

    Dialogue rejected() { return {end_solution(5 * tick_seconds), judge_result()}; }

    /// Closes both inputs, which makes a side that had not flushed its output write it at last.
    Dialogue deadlock() {
        const bool judge_was_silent = judge_.said_bytes == 0;
        judge_.link.end_input();
        Result result = end_solution(deadlock_seconds);
        close_input_and_stop(judge_, deadlock_seconds);
        const auto held_by = [&](bool solution) {
            const auto turn = std::ranges::find(turns_, solution, &Turn::from_solution);
            return turn == turns_.end() ? "" : visible_head(turn->text.substr(0, turn->text.find('\n')), 30);
        };
        result.ending = Ending::wall_limit;
        result.remark = held_by(true).empty() ? Note("both-waiting") : Note("not-flushed", held_by(true));
        return {std::move(result), std::nullopt, judge_was_silent && held_by(true).empty() ? held_by(false) : ""};
    }

    Side solution_;
    Side judge_;
    int accepting_status_;
    std::vector<Turn> turns_;
    double measured_at_ = now();
    double busy_at_ = now(); ///< When either last did anything but wait.
    double waited_seconds_ = 0;
    double judge_seconds_ = 0;
};

} // namespace

Dialogue converse(const Speaker& solution, const Speaker& judge, std::string_view heading, int accepting_status) {
    return Exchange(solution, judge, heading, accepting_status).run();
}

} // namespace puri::run
