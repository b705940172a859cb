#pragma once

#include "puri/shuffle.hpp"

#include <condition_variable>
#include <thread>
#include <vector>

namespace puri::shuffle {

/// Composes the parts of a long log on another core, while the next part is read. One thread takes them all, since a
/// new one often starts on the core that is busy.
class Composer {
public:
    /// `shuffles` must outlive it, and each entry of the log must name one.
    explicit Composer(std::span<const Permutation> shuffles);

    /// Waits for the part before, takes this one, and leaves it empty.
    void add(std::vector<std::uint32_t>& part);

    /// Waits for all the parts.
    Permutation whole();

private:
    void work(const std::stop_token& stop);

    std::span<const Permutation> shuffles_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::vector<std::uint32_t> part_; ///< Empty once it is composed.
    Permutation whole_;
    std::jthread thread_;
};

} // namespace puri::shuffle
