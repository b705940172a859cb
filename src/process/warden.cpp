#include "process/warden.hpp"

#include "process/sandbox/file_rules.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace puri::run {
namespace {

/// Runs before `main` and every static initialiser, so that any program that links this layer can be its own warden.
[[gnu::constructor(101)]] void before_main(int count, char** words) {
    become_warden_if_asked({words, static_cast<std::size_t>(count)});
}

fs::path make_private_folder(const fs::path& parent) {
    std::string name = fs::absolute(parent) / "puri-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw cannot_write(parent, errno);
    return name;
}

Words own_environment() {
    Words all;
    for (char** setting = environ; *setting != nullptr; ++setting) all.emplace_back(*setting);
    return all;
}

/// `all` under `changes`, of which the last for each name counts.
Words environment_with(Words all, const Words& changes) {
    for (const std::string& change : changes) {
        const std::string name = change.substr(0, change.find('=') + 1);
        std::erase_if(all, [&](const std::string& setting) { return setting.starts_with(name); });
        all.push_back(change);
    }
    return all;
}

std::vector<char*> pointers_to(Words& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

/// Starts puri again in a session of its own, with all signals blocked, so that it survives whatever ends this one.
pid_t start_self(Words words, Words environment, const std::vector<int>& descriptors) {
    // Copies above the numbers to be filled, so that placing one cannot overwrite another.
    const int count = static_cast<int>(descriptors.size());
    std::vector<Descriptor> copies;
    copies.reserve(descriptors.size());
    for (const int descriptor : descriptors) copies.push_back(opened(fcntl(descriptor, F_DUPFD_CLOEXEC, count)));

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; number < count; ++number)
        posix_spawn_file_actions_adddup2(&actions, copies[number].number(), number);
    posix_spawn_file_actions_addclosefrom_np(&actions, count);

    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    pid_t id = 0;
    const int failure = posix_spawn(&id, "/proc/self/exe", &actions, &attributes, pointers_to(words).data(),
                                    pointers_to(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) throw cannot_run_programs(failure);
    return id;
}

pid_t start_warden(const fs::path& folder, const Launch* launch, int lifeline) {
    Words words{std::string(Warden::name), folder};
    // One locale for everyone: compilers then speak English, and runtimes read and write UTF-8.
    Words changes{"LC_ALL=C.UTF-8", "TMPDIR=" + folder.native(), "PWD=" + folder.native()};
    const Descriptor nothing = opened(open("/dev/null", O_RDWR | O_CLOEXEC));
    std::vector<int> descriptors(Warden::lifeline, nothing.number());
    const Sandbox* sandbox = launch != nullptr && launch->command.sandbox ? &*launch->command.sandbox : nullptr;
    if (launch != nullptr) {
        words.emplace_back(launch->serves_itself ? "warm" : "plain");
        words.push_back(std::to_string(launch->stack_bytes));
        words.push_back(std::to_string(sandbox != nullptr ? sandbox->landlock_version : 0));
        std::ranges::copy(launch->command.words, std::back_inserter(words));
        std::ranges::copy(launch->command.environment, std::back_inserter(changes));
        std::ranges::copy(launch->descriptors, descriptors.begin());
    }
    descriptors.push_back(lifeline);
    if (sandbox == nullptr) return start_self(words, environment_with(own_environment(), changes), descriptors);
    const auto [rules, places] = file_rules(*sandbox, folder);
    descriptors.push_back(rules.number());
    for (const Descriptor& place : places) descriptors.push_back(place.number());
    return start_self(words, environment_with(sandbox->environment, changes), descriptors);
}

} // namespace

Warden::Warden(const fs::path& parent, const Launch* launch) {
    Pipe line = make_pipe();
    lifeline_ = std::move(line.writer);
    folder_ = make_private_folder(parent);
    try {
        id_ = start_warden(folder_, launch, line.reader.number());
    } catch (const Error&) {
        rmdir(folder_.c_str());
        throw;
    }
}

Warden::~Warden() {
    lifeline_ = Descriptor();
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
}

} // namespace puri::run
