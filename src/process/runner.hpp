#pragma once

#include "process/executable.hpp"
#include "process/result.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace puri::run {

class LastingServer;
class Server;

enum class Start {
    fresh, ///< A new process for each run, as on a judge.
    /// Many times faster, for a program that has a warm server. The Runner falls back on fresh starts where the server
    /// fails. Warm times leave out start-up, so confirm failures with fresh runs.
    warm,
};

/// Runs one program on input after input, each time in an empty folder. No process outlives its run, or puri.
/// It starts nothing until it is asked, and is for one thread at a time: give each thread a copy.
class Runner {
public:
    explicit Runner(Executable program, Start start = Start::warm);
    Runner(const Runner& other) : Runner(other.program_, other.start_) {}
    Runner(Runner&&) noexcept;
    Runner& operator=(Runner&&) noexcept;
    ~Runner();

    /// Text that every run finds on its standard input, before the input.
    std::string heading;

    /// The right answer to the next input, if it is known. An array that a C function returns is read to its length.
    std::string expected;

    /// The limits are taken as given, with no allowance. A change of the memory limit costs a restart.
    /// Paths among `arguments` must be absolute. Throws Interrupted, or an Error if nothing can be started.
    Result run(std::string_view input, const Limits& limits, std::span<const std::string> arguments = {});

    /// The same with a fresh start, whatever the usual one is.
    Result run_fresh(std::string_view input, const Limits& limits, std::span<const std::string> arguments = {});

    /// A fresh run whose first standard streams are these descriptors, such as those of a terminal.
    Result run_attached(std::span<const int> streams, const Limits& limits) const;

    /// Addresses and hash seeds differ between fresh starts but not between the runs of one warm server, so the server
    /// is replaced now and then. After this call, the first few dozen servers each last only a few runs.
    void vary_early() { early_servers_ = 32; }

    /// Skips comparing warm runs with fresh ones, for a program on whose output no verdict rests.
    void trust_warm_starts() { compared_success_ = compared_crash_ = true; }

private:
    bool is_due_for_comparison(const Result& result);
    Result run_plainly(Server& server, std::string_view input, const Limits& limits,
                       std::span<const std::string> arguments) const;
    bool has_full_heap(const Result& result) const;
    Result with_runtime_errors(Result result) const;

    Executable program_;
    Start start_;
    std::unique_ptr<Channel> channel_;
    std::unique_ptr<LastingServer> fresh_;
    std::unique_ptr<LastingServer> warm_; ///< Null if the program has none, or it has failed too often.
    int early_servers_ = 0;
    int refusals_ = 0;
    bool compared_success_ = false;
    bool compared_crash_ = false;
};

} // namespace puri::run
