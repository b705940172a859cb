#include "classics/shuffle/composer.hpp"

namespace puri::shuffle {
namespace {

std::vector<Permutation> all_pairs(std::span<const Permutation> shuffles) {
    std::vector<Permutation> pairs;
    pairs.reserve(shuffles.size() * shuffles.size());
    for (const Permutation& first : shuffles)
        for (const Permutation& second : shuffles) pairs.push_back(first.then(second));
    return pairs;
}

} // namespace

void Composer::add(std::span<std::uint32_t> part) {
    constexpr std::uint32_t most_paired = 128; // A larger table of pairs would not fit the CPU's cache.
    const auto n = static_cast<std::uint32_t>(shuffles_.size());
    if (pairs_.empty() && n <= most_paired && part.size() >= std::size_t{8} * n * n) pairs_ = all_pairs(shuffles_);
    const std::size_t count = pairs_.empty() ? 0 : part.size() / 2;
    for (std::size_t i = 0; i < count; ++i) part[i] = part[2 * i] * n + part[2 * i + 1];
    if (count > 0) whole_ = whole_.then(compose(pairs_, part.first(count)));
    whole_ = whole_.then(compose(shuffles_, part.subspan(2 * count)));
}

} // namespace puri::shuffle
