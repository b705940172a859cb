#pragma once

#include <condition_variable>
#include <functional>
#include <span>
#include <thread>
#include <vector>

namespace puri {

/// Processes the parts of a long log in order, on another thread, while the next part is read. One thread takes all
/// the parts, since a new thread often starts on the busy core. A short log starts no thread.
template <class Entry>
class Relay {
public:
    static constexpr std::size_t part_size = 1 << 16;

    /// `work` must not throw.
    explicit Relay(std::function<void(std::span<Entry>)> work) : work_(std::move(work)) {}

    /// The entries that have been read and not passed on.
    std::vector<Entry>& part() { return next_; }

    /// If the part is full, waits for the one before it, and starts a new one.
    void pass_on() {
        if (next_.size() < part_size) return;
        if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
        once_idle([&] { passed_.swap(next_); });
        changed_.notify_all();
    }

    /// Returns when all entries have been worked on.
    void finish() {
        once_idle([&] { work_(next_); });
        next_.clear();
    }

private:
    void once_idle(const auto& step) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return passed_.empty(); });
        step();
    }

    void serve(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, stop, [&] { return !passed_.empty(); })) {
            work_(passed_);
            passed_.clear();
            changed_.notify_all();
        }
    }

    std::function<void(std::span<Entry>)> work_;
    std::vector<Entry> next_;
    std::vector<Entry> passed_; ///< Empty once it has been worked on.
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::jthread thread_;
};

} // namespace puri
