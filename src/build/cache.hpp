#pragma once

#include "process/executable.hpp"

#include <functional>

namespace puri::run {

/// Everything that a build depends on. Equal keys mean equal results.
using Key = Words;

/// A hash of `text` that can be a file's name.
std::string digest(std::string_view text);

/// Folders of built files by key, shared safely between threads and between runs of puri.
class Cache {
public:
    /// With the builds that are made until it is next trimmed, the cache stays under 1 GB.
    static constexpr std::uint64_t trimmed_bytes = 880 * megabyte;

    /// $XDG_CACHE_HOME/puri/builds-1, whose number is that of the format.
    static fs::path usual_folder();

    explicit Cache(const fs::path& folder = usual_folder());

    /// Null if there is no such entry, or it was damaged.
    BuildFolder find(const Key& key) const;

    /// Fills an empty folder, and says whether the result may be used again. It may throw.
    using Make = std::function<bool(const fs::path&)>;

    /// The entry for `key`, made now if need be. What cannot be kept, as when the cache is full or read-only,
    /// is made in a temporary folder.
    BuildFolder find_or_make(const Key& key, const Make& make) const;

    bool writable() const;

    /// Removes the entries that were used longest ago until `bytes` remain, but none that is in use.
    void trim(std::uint64_t bytes = trimmed_bytes) const;

private:
    fs::path entry_for(const Key& key) const;

    fs::path folder_;
};

} // namespace puri::run
