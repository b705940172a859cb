#pragma once

#include "process/memory_file.hpp"
#include "process/result.hpp"
#include "process/scratch.hpp"
#include "process/warden.hpp"
#include "process/written_files.hpp"

#include <optional>

namespace puri::run {

/// puri's end of a server (see protocol.hpp). It asks for runs and holds each to its limits.
class Server {
public:
    /// How each run begins: as a new process, as a fork of a warm one, or as a thread inside it.
    enum class Kind { plain, fork, thread };

    /// How often a run is measured. In this time a memory hog or a flood gains some tens of megabytes.
    static constexpr int tick_milliseconds = 10;

    /// Waits until the server is ready, or has failed to start and is not `alive`. `streams` replace its first
    /// standard streams, whose text is then missing from each Result.
    Server(const Command& command, Kind kind, std::uint64_t memory_bytes, std::span<const int> streams = {});

    /// False after a run that had to be stopped, or left something behind: the server is ended with it.
    bool alive() const { return warden_.has_value(); }

    /// Where the runs take place. Needs `alive`.
    const fs::path& folder() const { return warden_->folder(); }

    /// A file in that folder, which each run's result then holds. The output limit applies to it.
    std::string output_file;

    /// The size of what puri itself has put in that folder.
    std::uint64_t given_bytes = 0;

    /// Whether runs on short inputs may borrow the memory of a Kind::fork, which saves them the fork.
    bool lends_memory = false;

    /// Whether a run that borrowed the memory has left the server unusable, and how.
    enum class Damage { none, not_restored, killed };
    Damage damage() const { return damage_; }

    /// The wall time of all its runs.
    double served_seconds() const { return served_seconds_; }

    /// Nothing if the server gave up or died. Throws Interrupted, or an Error if the command cannot be started.
    std::optional<Result> run(std::string_view input, const Limits& limits, std::span<const std::string> arguments);

    // The steps of `run`, for a caller that has more to do meanwhile.

    /// False unless it is `alive`.
    bool start(std::string_view input, const Limits& limits, std::span<const std::string> arguments);
    /// The descriptor that can be read once the run has ended.
    int replies() const { return replies_.number(); }
    /// Measures the run, and is false once it has broken a limit. Call it at each tick. `excused_seconds` were spent
    /// waiting for another program, and do not count as wall time.
    bool check_limits(double excused_seconds = 0);
    bool waits_for_input() const;
    double cpu_seconds_so_far() const { return result_.cpu_seconds; }
    std::string errors_so_far() const { return errors_.ends(); }
    /// For a run that has ended. Nothing if the server gave up or died.
    std::optional<Result> finish();
    /// Ends the run, and the server with it.
    Result stop();

private:
    void send(std::span<const std::string> arguments) const;
    bool wait_a_tick_for_reply();
    std::optional<protocol::Reply> take_reply();
    std::vector<pid_t> running() const;
    double own_cpu_seconds() const;
    void count_wall_time();
    std::optional<std::uint64_t> size_of_output_file() const;
    void count_files(std::span<const pid_t> processes);
    void account(const protocol::Reply& reply);
    Ending ending() const;
    Result take_result();

    std::string name_;
    Kind kind_;
    MemoryFile input_{MemoryFile::Access::read};
    MemoryFile output_{MemoryFile::Access::write};
    MemoryFile errors_{MemoryFile::Access::write};
    Pipe requests_ = make_pipe(); ///< Holding the reader too, puri never gets SIGPIPE from a dead server.
    Descriptor replies_;
    pid_t id_ = 0;
    int core_ = -1;
    Damage damage_ = Damage::none;
    double served_seconds_ = 0;
    std::optional<Warden> warden_;
    std::optional<OpenFolder> open_folder_;

    // The state of the current run.
    Limits limits_;
    Result result_;
    WrittenFiles written_;
    std::uint64_t file_bytes_ = 0;
    bool borrows_ = false;
    double cpu_seconds_before_ = 0;
    double measured_at_ = 0;
};

} // namespace puri::run
