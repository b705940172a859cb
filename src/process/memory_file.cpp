#include "process/memory_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>

namespace puri::run {
namespace {

constexpr std::uint64_t end_bytes = 32 << 10;

Descriptor reopened(const Descriptor& file, MemoryFile::Access access) {
    const int mode = access == MemoryFile::Access::read ? O_RDONLY : O_WRONLY;
    return opened(open(fmt::format("/proc/self/fd/{}", file.number()).c_str(), mode | O_CLOEXEC));
}

} // namespace

MemoryFile::MemoryFile(Access program_may)
    : ours_(opened(memfd_create("puri", MFD_CLOEXEC))), theirs_(reopened(ours_, program_may)) {}

void MemoryFile::reset(std::string_view content) {
    if (size() > content.size() && ftruncate(ours_.number(), static_cast<off_t>(content.size())) != 0)
        throw cannot_run_programs(errno);
    for (std::size_t done = 0; done < content.size();) {
        const ssize_t more = pwrite(ours_.number(), &content[done], content.size() - done, static_cast<off_t>(done));
        if (more < 0) throw cannot_run_programs(errno);
        done += more;
    }
    lseek(theirs(), 0, SEEK_SET);
}

std::uint64_t MemoryFile::size() const {
    return lseek(ours_.number(), 0, SEEK_END);
}

std::string MemoryFile::head(std::uint64_t most) const {
    return part(0, std::min(size(), most));
}

std::string MemoryFile::ends() const {
    const std::uint64_t bytes = size();
    if (bytes <= 2 * end_bytes) return part(0, bytes);
    return part(0, end_bytes) + "\n...\n" + part(bytes - end_bytes, end_bytes);
}

void MemoryFile::forget_middle() {
    if (const std::uint64_t bytes = size(); bytes > 2 * end_bytes)
        fallocate(ours_.number(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, end_bytes,
                  static_cast<off_t>(bytes - 2 * end_bytes));
}

std::string MemoryFile::part(std::uint64_t start, std::uint64_t length) const {
    std::string bytes(length, '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t more = pread(ours_.number(), &bytes[done], bytes.size() - done, static_cast<off_t>(start + done));
        if (more > 0)
            done += more;
        else
            bytes.resize(done);
    }
    return bytes;
}

} // namespace puri::run
