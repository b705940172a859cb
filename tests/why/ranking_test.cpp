#include "why/ranking.hpp"

#include <gmock/gmock.h>

namespace puri::why {
namespace {

using testing::ElementsAre;
using testing::Field;

const Witness whole_run{.trace = {.visits = {{1, 1}, {2, 1}, {3, 1}, {4, 1}}}};
const Witness shortcut{.trace = {.visits = {{1, 1}, {4, 1}}}};

std::vector<Suspect> suspects_by(const Evidence& evidence) {
    const run::Outline outline("first\nsecond\nthird\nfourth\n", "");
    Ranking ranking(outline);
    ranking.add_coverage(evidence);
    return ranking.suspects();
}

TEST(Ranking, OneReasonNamesOneLine) {
    EXPECT_THAT(suspects_by({{whole_run}, {shortcut, shortcut, shortcut}}), ElementsAre(Field(&Suspect::line, 2)));
}

TEST(Ranking, ALineThatEveryInputRunsIsNoSuspect) {
    EXPECT_THAT(suspects_by({{whole_run}, {whole_run, whole_run, whole_run}}), ElementsAre());
}

TEST(Ranking, APassThatWasNotTracedToItsEndAccusesNoLine) {
    const Witness slow_pass{.trace = {.visits = {{1, 1}}}, .is_partial = true};
    EXPECT_THAT(suspects_by({{whole_run}, {slow_pass, slow_pass, slow_pass}}), ElementsAre());
}

} // namespace
} // namespace puri::why
