#include "classics/relay.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace puri {
namespace {

TEST(Relay, EachEntryIsWorkedOnOnceAndInOrder) {
    constexpr std::size_t part = Relay<int>::part_size;
    for (const std::size_t size : {std::size_t{0}, part - 1, part, 3 * part + 1}) {
        std::vector<int> log(size);
        std::iota(log.begin(), log.end(), 0);
        std::vector<int> seen;
        Relay<int> relay([&](std::span<int> entries) { seen.insert(seen.end(), entries.begin(), entries.end()); });
        for (const int entry : log) {
            relay.part().push_back(entry);
            relay.pass_on();
        }
        EXPECT_EQ(relay.part().size(), size % part);
        relay.finish();
        EXPECT_TRUE(seen == log) << size;
    }
}

} // namespace
} // namespace puri
