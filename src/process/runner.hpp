#pragma once

#include "languages/program.hpp"
#include "process/result.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace puri::run {

class LastingServer;
class Server;

enum class Start {
    fresh, ///< A new process for each run, as on a judge.
    /// Many times faster for every built-in language but Go. It turns to fresh starts by itself for a program that it
    /// cannot serve. Its times leave out start-up, so confirm failures with fresh ones.
    warm,
};

/// Runs one program on input after input, each time in an empty folder. No process outlives its run, or puri.
/// It starts nothing until it is asked, and is for one thread at a time: give each thread a copy.
class Runner {
public:
    explicit Runner(Program program, Start start = Start::warm);
    Runner(const Runner& other) : Runner(other.program_, other.start_) {}
    Runner(Runner&&) noexcept;
    Runner& operator=(Runner&&) noexcept;
    ~Runner();

    const Program& program() const { return program_; }

    /// What a traced or switched program finds on its standard input, before anything else.
    std::string heading;

    /// The limits are taken as given, with no allowance. A change of the memory limit costs a restart.
    /// Paths among `arguments` must be absolute. Throws Interrupted, or an Error if nothing can be started.
    Result run(std::string_view input, const Limits& limits, std::span<const std::string> arguments = {});

    /// The same with a fresh start, whatever the usual one is.
    Result run_fresh(std::string_view input, const Limits& limits, std::span<const std::string> arguments = {});

    /// A fresh run whose first standard streams are these descriptors, such as those of a terminal.
    Result run_attached(std::span<const int> streams, const Limits& limits) const;

    /// A warm server fixes some of what varies between fresh starts, such as addresses and Python's hash seed, so it is
    /// replaced now and then. After this call the first few dozen are replaced at once.
    void vary_early() { early_servers_ = 32; }

    /// For a program whose output is no verdict: its warm runs are not compared with fresh ones.
    void trust_warm_starts() { compared_success_ = compared_crash_ = true; }

private:
    bool is_first_of_its_kind(const Result& result);
    Result run_plainly(Server& server, std::string_view input, const Limits& limits,
                       std::span<const std::string> arguments) const;
    bool has_full_heap(const Result& result) const;
    Result with_errors_read(Result result) const;

    Program program_;
    Start start_;
    std::unique_ptr<Channel> channel_;
    std::unique_ptr<LastingServer> fresh_;
    std::unique_ptr<LastingServer> warm_; ///< Null if there is none, or it has proved unfit.
    int early_servers_ = 0;
    int refusals_ = 0;
    bool compared_success_ = false;
    bool compared_crash_ = false;
};

} // namespace puri::run
