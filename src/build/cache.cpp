#include "build/cache.hpp"

#include "process/descriptor.hpp"
#include "process/scratch.hpp"
#include "text/environment.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <mutex>
#include <set>

// An entry is a folder named after the hash of its key. It is made elsewhere in the cache, sealed with a list of its
// files' hashes, and renamed into place. Whoever uses it holds a shared lock on it; removing it takes an exclusive one.

namespace puri::run {
namespace {

constexpr std::string_view seal_name = ".seal";

/// The free space below which a build might not fit. A precompiled header takes about half of it.
constexpr std::uint64_t least_free_bytes = 256 * megabyte;

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code gone;
    for (fs::recursive_directory_iterator at(folder, gone), end; at != end; at.increment(gone))
        if (at->is_regular_file(gone) && at->path().filename() != seal_name) files.push_back(at->path());
    std::ranges::sort(files);
    return files;
}

std::uint64_t hash_of_file(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 1 << 16> block;
    std::uint64_t hash = 0;
    for (ssize_t size = 0; (size = read(file.number(), block.data(), block.size())) > 0;)
        hash = XXH3_64bits_withSeed(block.data(), size, hash);
    return hash;
}

std::string seal_for(const fs::path& folder) {
    std::string seal;
    for (const fs::path& file : files_in(folder))
        seal += fmt::format("{:016x} {} {}\n", hash_of_file(file), access(file.c_str(), X_OK) == 0 ? 'x' : '-',
                            file.lexically_relative(folder).native());
    return seal;
}

bool is_intact(const fs::path& entry) {
    try {
        return read_bytes(entry / seal_name) == seal_for(entry);
    } catch (const Error&) {
        return false;
    }
}

Descriptor open_entry(const fs::path& entry) {
    return Descriptor(open(entry.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

bool remove_unless_used(const fs::path& entry) {
    const Descriptor lock = open_entry(entry);
    if (flock(lock.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return false;
    std::error_code failure;
    fs::remove_all(entry, failure);
    return !failure;
}

/// A BuildFolder that keeps `owner`, a lock or a scratch folder, alive.
template <class Owner>
BuildFolder held(fs::path folder, Owner owner) {
    const auto both = std::make_shared<std::pair<fs::path, Owner>>(std::move(folder), std::move(owner));
    return {both, &both->first};
}

bool publish(const fs::path& made, const fs::path& entry) {
    try {
        write_new_file(made / seal_name, seal_for(made));
    } catch (const Error&) {
        return false;
    }
    return rename(made.c_str(), entry.c_str()) == 0;
}

/// While it lives, other threads that want the same entry wait for it rather than make it too.
class Claim {
public:
    explicit Claim(fs::path entry) : entry_(std::move(entry)) {
        std::unique_lock lock(mutex);
        released.wait(lock, [&] { return claimed.insert(entry_).second; });
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
        const std::scoped_lock lock(mutex);
        claimed.erase(entry_);
        released.notify_all();
    }

private:
    static inline std::mutex mutex;
    static inline std::condition_variable released;
    static inline std::set<fs::path> claimed;
    fs::path entry_;
};

} // namespace

fs::path Cache::usual_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache") / "builds-1";
}

/// Some tools name a file by its real path, which must match ours to be recognised in their messages.
Cache::Cache(const fs::path& folder) {
    std::error_code failure;
    folder_ = fs::weakly_canonical(folder, failure);
    if (failure) folder_ = folder;
}

std::string digest(std::string_view text) {
    const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

fs::path Cache::entry_for(const Key& key) const {
    std::string text;
    for (const std::string& part : key) text += fmt::format("{} {}", part.size(), part);
    return folder_ / digest(text);
}

BuildFolder Cache::find(const Key& key) const {
    const fs::path entry = entry_for(key);
    Descriptor lock = open_entry(entry);
    flock(lock.number(), LOCK_SH);
    if (lock.number() < 0 || !is_intact(entry)) return nullptr;
    futimens(lock.number(), nullptr);
    return held(entry, std::move(lock));
}

BuildFolder Cache::find_or_make(const Key& key, const Make& make) const {
    const fs::path entry = entry_for(key);
    const Claim claim(entry);
    if (BuildFolder found = find(key)) return found;
    const bool keeps = writable();
    ScratchFolder scratch(keeps ? folder_ : temporary_folder());
    const fs::path made = scratch.path() / "build";
    make_folders(made);
    Descriptor lock = open_entry(made);
    flock(lock.number(), LOCK_SH);
    if (make(made) && keeps) {
        if (BuildFolder overtaken = find(key)) return overtaken;
        if (remove_unless_used(entry) && publish(made, entry)) return held(entry, std::move(lock));
    }
    return held(made, std::move(scratch));
}

bool Cache::writable() const {
    std::error_code failure;
    fs::create_directories(folder_, failure);
    struct statvfs disk{};
    return access(folder_.c_str(), W_OK | X_OK) == 0 && fs::is_directory(folder_, failure) &&
           statvfs(folder_.c_str(), &disk) == 0 && (disk.f_flag & ST_NOEXEC) == 0 &&
           disk.f_bavail * disk.f_frsize >= least_free_bytes;
}

void Cache::trim(std::uint64_t bytes) const {
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    std::error_code gone;
    for (fs::directory_iterator at(folder_, gone), end; at != end; at.increment(gone))
        entries.emplace_back(at->last_write_time(gone), at->path());
    std::ranges::sort(entries, std::greater());

    // A scratch folder is a build under way, unless a power cut has left it there.
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::hours(24);
    constexpr std::uint64_t least_entry_bytes = 256 << 10; // Bounds the number of entries, and so this loop.
    std::uint64_t total = 0;
    for (const auto& [used, entry] : entries) {
        if (entry.filename().native().starts_with("puri-")) {
            if (used < yesterday) remove_unless_used(entry);
            continue;
        }
        std::uint64_t size = 0;
        for (const fs::path& file : files_in(entry))
            if (const auto more = fs::file_size(file, gone); !gone) size += more;
        total += std::max(size, least_entry_bytes);
        if (total > bytes) remove_unless_used(entry);
    }
}

} // namespace puri::run
