#pragma once

#include "hunt/clock.hpp"
#include "judge/programs.hpp"
#include "process/interrupt.hpp"

#include <atomic>
#include <functional>
#include <iterator>
#include <map>
#include <numeric>
#include <sstream>

namespace puri {

using Numbers = std::vector<std::int64_t>;

/// What a scripted program does on one input.
struct Act {
    std::int64_t prints = 0;
    double seconds = 0.001;
    int status = 0;
    std::uint64_t bytes = run::megabyte;
};

inline std::int64_t sum_of(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

inline Numbers numbers_in(std::string_view input) {
    std::istringstream words{std::string(input)};
    return {std::istream_iterator<std::int64_t>(words), {}};
}

/// A problem's programs as functions of the input's numbers, under a clock that moves only while they run.
class ScriptedPrograms : public judge::Programs, public hunt::Clock {
public:
    std::function<Act(const Numbers&)> reference = [](const Numbers& numbers) { return Act{sum_of(numbers), 0}; };
    std::function<std::string(std::string_view)> reference_text; ///< In place of `reference`.
    std::map<std::string, std::function<Act(const Numbers&)>> others;
    std::function<bool(const Numbers&)> validator;
    std::function<std::string(std::uint64_t index)> generator;
    std::function<bool(const Numbers&)> overflows = [](const Numbers&) { return false; }; ///< The reference does.
    double validator_seconds = 0;

    double now() const override { return seconds_; }

    run::Result result_of(const Act& act, const run::Limits& limits) {
        const double seconds = std::min(act.seconds, limits.cpu_seconds);
        seconds_ += seconds;
        const run::Ending ending = act.bytes > limits.memory_bytes    ? run::Ending::memory_limit
                                   : act.seconds > limits.cpu_seconds ? run::Ending::cpu_limit
                                                                      : run::Ending::exited;
        return {ending, act.status, seconds, seconds, act.bytes, std::to_string(act.prints)};
    }

    void build_generators() override {}

    std::string generate(std::size_t /*which*/, std::uint64_t /*seed*/, std::uint64_t index,
                         double /*deadline*/) override {
        return generator(index);
    }

    std::optional<judge::Validity> objection(const judge::Trial& trial, double deadline) override {
        seconds_ += validator_seconds;
        if (now() > deadline) throw run::OutOfTime();
        if (!validator || validator(numbers_in(trial.input))) return std::nullopt;
        return judge::Validity{judge::Validity::Kind::invalid, verbatim("refused")};
    }

    judge::Decision check(const judge::Trial& trial, std::string_view output, double /*deadline*/) override {
        return judge::Checker().check(trial.input, *trial.expected, output);
    }

    run::Result run_reference(std::string_view input, run::Start /*start*/, const run::Limits& limits) override {
        if (reference_text) return {.output = reference_text(input)};
        return result_of(reference(numbers_in(input)), limits);
    }

    std::vector<NamedRun> run_other_references(std::string_view input, Room room) override {
        std::vector<NamedRun> runs;
        runs.reserve(others.size());
        for (const auto& [name, other] : others)
            runs.push_back(
                {name, result_of(other(numbers_in(input)), {.cpu_seconds = room == Room::ample ? 2.0 : 1.0})});
        return runs;
    }

    judge::SanitizerReport sanitize_reference(const std::string& input) override {
        if (overflows(numbers_in(input))) return {.fault = Note("int-overflow").at(1)};
        return {.clean = 1};
    }

    double measure_time_limit() override { return 7; }

private:
    std::atomic<double> seconds_ = 0;
};

/// The code of a note, or nothing.
inline std::string_view code_of(const std::optional<Note>& note) {
    return note ? note->row->code : "";
}

} // namespace puri
