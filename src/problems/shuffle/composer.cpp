#include "problems/shuffle/composer.hpp"

namespace puri::shuffle {
namespace {

/// Shuffle a and then shuffle b, at a·n + b. Empty if they would not stay in the processor's cache.
std::vector<Permutation> all_pairs(std::span<const Permutation> shuffles) {
    constexpr std::size_t most_shuffles = 128;
    std::vector<Permutation> pairs;
    if (shuffles.size() > most_shuffles) return pairs;
    pairs.reserve(shuffles.size() * shuffles.size());
    for (const Permutation& first : shuffles)
        for (const Permutation& second : shuffles) pairs.push_back(first.then(second));
    return pairs;
}

/// Takes half as many steps. It overwrites the log.
Permutation compose_by_pairs(std::span<const Permutation> shuffles, std::span<const Permutation> pairs,
                             std::span<std::uint32_t> log) {
    const std::size_t count = log.size() / 2;
    const auto n = static_cast<std::uint32_t>(shuffles.size());
    for (std::size_t i = 0; i < count; ++i) log[i] = log[2 * i] * n + log[2 * i + 1];
    return compose(pairs, log.first(count)).then(compose(shuffles, log.subspan(2 * count)));
}

} // namespace

Composer::Composer(std::span<const Permutation> shuffles)
    : shuffles_(shuffles), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Composer::add(std::vector<std::uint32_t>& part) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return part_.empty(); });
    part_.swap(part);
    lock.unlock();
    changed_.notify_all();
}

Permutation Composer::whole() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return part_.empty(); });
    return whole_;
}

void Composer::work(const std::stop_token& stop) {
    const std::vector<Permutation> pairs = all_pairs(shuffles_);
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !part_.empty(); })) {
        whole_ = whole_.then(pairs.empty() ? compose(shuffles_, part_) : compose_by_pairs(shuffles_, pairs, part_));
        part_.clear();
        changed_.notify_all();
    }
}

} // namespace puri::shuffle
