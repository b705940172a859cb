#include "process/processes.hpp"

#include "text/files.hpp"
#include "text/words.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace puri::run {
namespace {

/// Columns of /proc/PID/stat, counted from the one after the name.
enum Column { state = 0, parent_id = 1, first_time = 11, last_time = 14, resident_pages = 21 };

fs::path folder_of(pid_t process) {
    return fmt::format("/proc/{}", process);
}

/// Empty once the process has gone, which it may do at any moment.
std::string read_status(const fs::path& file) {
    try {
        return read_bytes(file);
    } catch (const Error&) {
        return {};
    }
}

std::vector<fs::path> thread_folders(pid_t process) {
    std::vector<fs::path> folders;
    std::error_code gone;
    for (fs::directory_iterator at(folder_of(process) / "task", gone), end; at != end; at.increment(gone))
        folders.push_back(at->path());
    return folders;
}

std::string columns_of(pid_t process) {
    const std::string line = read_status(folder_of(process) / "stat");
    return line.substr(line.rfind(')') + 1);
}

/// Word `index` of `text` as a number, or 0.
std::uint64_t number_at(std::string_view text, std::size_t index) {
    const auto words = split_words(text);
    std::uint64_t number = 0;
    if (index < words.size()) std::from_chars(words[index].data(), words[index].data() + words[index].size(), number);
    return number;
}

void add_children(pid_t parent, std::vector<pid_t>& found) {
    for (const fs::path& thread : thread_folders(parent)) {
        const std::string children = read_status(thread / "children");
        for (const std::string_view child : split_words(children))
            found.push_back(static_cast<pid_t>(number_at(child, 0)));
    }
}

} // namespace

std::vector<pid_t> descendants_by_scan(pid_t parent) {
    std::map<pid_t, std::vector<pid_t>> children;
    std::error_code gone;
    for (fs::directory_iterator at("/proc", gone), end; at != end; at.increment(gone))
        if (const auto process = static_cast<pid_t>(number_at(at->path().filename().native(), 0)); process > 0)
            children[static_cast<pid_t>(number_at(columns_of(process), parent_id))].push_back(process);
    std::vector<pid_t> found = std::move(children[parent]);
    for (std::size_t next = 0; next < found.size(); ++next)
        std::ranges::copy(std::exchange(children[found[next]], {}), std::back_inserter(found));
    return found;
}

std::vector<pid_t> descendants(pid_t parent) {
    static const bool has_lists = access("/proc/thread-self/children", R_OK) == 0;
    if (!has_lists) return descendants_by_scan(parent);
    std::vector<pid_t> found;
    add_children(parent, found);
    for (std::size_t next = 0; next < found.size(); ++next) add_children(found[next], found);
    return found;
}

std::vector<pid_t> threads_of(pid_t process) {
    std::vector<pid_t> threads;
    for (const fs::path& thread : thread_folders(process))
        threads.push_back(static_cast<pid_t>(number_at(thread.filename().native(), 0)));
    return threads;
}

bool descends_from(pid_t process, pid_t ancestor) {
    while (process > 0) {
        process = static_cast<pid_t>(number_at(columns_of(process), parent_id));
        if (process == ancestor) return true;
    }
    return false;
}

double cpu_seconds(std::span<const pid_t> processes) {
    std::uint64_t ticks = 0;
    for (const pid_t process : processes) {
        const std::string columns = columns_of(process);
        for (int column = first_time; column <= last_time; ++column) ticks += number_at(columns, column);
    }
    return static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
}

std::uint64_t resident_bytes(std::span<const pid_t> processes) {
    // Sharing out pages means walking them all, which a lone process can do without.
    if (processes.size() == 1) return number_at(columns_of(processes[0]), resident_pages) * sysconf(_SC_PAGESIZE);
    std::uint64_t kilobytes = 0;
    for (const pid_t process : processes) {
        const std::string totals = read_status(folder_of(process) / "smaps_rollup");
        if (const auto share = totals.find("Pss:"); share != std::string::npos)
            kilobytes += number_at(totals.substr(share), 1);
    }
    return kilobytes << 10;
}

double queued_seconds(std::span<const pid_t> processes) {
    std::uint64_t nanoseconds = 0;
    for (const pid_t process : processes)
        for (const fs::path& thread : thread_folders(process))
            nanoseconds = std::max(nanoseconds, number_at(read_status(thread / "schedstat"), 1));
    return static_cast<double>(nanoseconds) / 1e9;
}

bool wait_for_input(std::span<const pid_t> processes) {
    bool reads = false;
    for (const pid_t process : processes)
        for (const fs::path& thread : thread_folders(process)) {
            const std::string line = read_status(thread / "stat");
            if (!line.substr(line.rfind(')') + 1).starts_with(" S")) return false;
            const std::string place = read_status(thread / "wchan");
            reads |= contains(place, "pipe") || contains(place, "ep_poll") || contains(place, "epoll");
        }
    return reads;
}

bool is_suspended(pid_t process) {
    const std::string columns = columns_of(process);
    const auto words = split_words(columns);
    return !words.empty() && words[state] == "T";
}

unsigned usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

} // namespace puri::run
