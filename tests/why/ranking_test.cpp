#include "why/ranking.hpp"

#include <gtest/gtest.h>

namespace puri::why {
namespace {

TEST(Ranking, APassThatWasNotTracedToItsEndAccusesNoLine) {
    const run::Outline outline("first\nsecond\nthird\n", "");
    const Witness failure{.trace = {.visits = {{1, 1}, {2, 1}, {3, 1}}}};
    const Witness pass{.trace = {.visits = {{1, 1}, {3, 1}}}};
    const Witness slow_pass{.trace = {.visits = {{1, 1}}}, .is_partial = true};
    Ranking ranking(outline);
    ranking.add_coverage({{failure}, {pass, slow_pass}});
    const std::vector<Suspect> suspects = ranking.suspects();
    ASSERT_EQ(suspects.size(), 3U);
    EXPECT_EQ(suspects[0].line, 2U);
    EXPECT_EQ(suspects[1].line, 1U);
}

} // namespace
} // namespace puri::why
