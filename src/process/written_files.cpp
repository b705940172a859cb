#include "process/written_files.hpp"

#include "process/descriptor.hpp"

#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <set>

namespace puri::run {
namespace {

dev_t device_of_memory_files() {
    struct stat status{};
    fstat(opened(memfd_create("puri", MFD_CLOEXEC)).number(), &status);
    return status.st_dev;
}

std::vector<struct stat> files_open_for_writing(pid_t process) {
    static const dev_t memory = device_of_memory_files();
    std::vector<struct stat> files;
    std::error_code gone;
    for (fs::directory_iterator at(fmt::format("/proc/{}/fd", process), gone), end; at != end; at.increment(gone)) {
        struct stat status{};
        // The permissions of the link show how the file was opened.
        const bool writes = lstat(at->path().c_str(), &status) == 0 && (status.st_mode & S_IWUSR) != 0;
        if (writes && stat(at->path().c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_dev != memory)
            files.push_back(status);
    }
    return files;
}

} // namespace

std::uint64_t WrittenFiles::bytes(const fs::path& folder, std::span<const pid_t> processes) {
    constexpr off_t block_bytes = 4096; // Even an empty file takes room.
    std::uint64_t total = 0;
    std::set<FileId> in_folder;
    std::error_code gone;
    for (fs::recursive_directory_iterator at(folder, gone), end; at != end; at.increment(gone)) {
        struct stat file{};
        if (lstat(at->path().c_str(), &file) == 0 && in_folder.emplace(file.st_dev, file.st_ino).second)
            total += std::max(file.st_size, block_bytes);
    }
    for (const pid_t process : processes)
        for (const struct stat& file : files_open_for_writing(process))
            if (const FileId id{file.st_dev, file.st_ino}; !in_folder.contains(id))
                elsewhere_.try_emplace(id, Sizes{file.st_size}).first->second.last = file.st_size;
    for (const auto& [id, sizes] : elsewhere_) total += std::max<off_t>(sizes.last - sizes.first, 0);
    return total;
}

} // namespace puri::run
