#pragma once

#include "process/command.hpp"
#include "process/descriptor.hpp"
#include "process/protocol.hpp"

#include <array>
#include <span>

namespace puri::run {

/// What a warden starts in its folder.
struct Launch {
    Command command;
    bool serves_itself = false; ///< Whether `command` is a warm server, or is to be started anew for each request.
    std::uint64_t stack_bytes = 0;
    std::array<int, protocol::replies + 1> descriptors{}; ///< Become the server's 0, 1, 2 and so on.
};

/// A small second puri that guards a new folder and every process started in it. When this object is destroyed, or
/// puri dies in any way, the warden kills those processes and removes the folder.
///
/// Programs descend from it rather than from puri for one more reason: peak memory counts the parent's at the fork.
class Warden {
public:
    /// Without a launch it only guards the folder. Throws an Error if the folder or the process cannot be made.
    explicit Warden(const fs::path& parent, const Launch* launch = nullptr);
    Warden(const Warden&) = delete;
    Warden& operator=(const Warden&) = delete;
    /// Returns once everything is gone.
    ~Warden();

    const fs::path& folder() const { return folder_; }
    pid_t id() const { return id_; }

    /// Its command line is: name, folder, and for a launch: "plain" or "warm", stack bytes, the sandbox's
    /// version of Landlock or 0, and the command.
    static constexpr std::string_view name = "puri-warden";
    /// Its descriptor for a pipe that nobody writes to. The end of that file tells it to clean up.
    static constexpr int lifeline = protocol::replies + 1;
    /// Its descriptor for the sandbox's rules on files, if there is a sandbox. The next ones are FileRules::places.
    static constexpr int rules = lifeline + 1;

private:
    fs::path folder_;
    Descriptor lifeline_;
    pid_t id_ = 0;
};

/// Does the warden's job and exits, if this process was started as one.
void become_warden_if_asked(std::span<char*> words);

} // namespace puri::run
