#include "steps/folding.hpp"
#include "steps/log.hpp"
#include "steps/value_text.hpp"

#include <gtest/gtest.h>

#include <random>

namespace puri::steps {
namespace {

std::string patched(std::string text, const std::vector<Patch>& patches) {
    for (const Patch& patch : patches) text.replace(patch.offset, patch.length, patch.text);
    return text;
}

TEST(Patches, TurnAnyTextIntoAnyOther) {
    std::mt19937 random(1);
    const auto some_text = [&] {
        std::string text(random() % 60, ' ');
        for (char& letter : text) letter = ",,1110"[random() % 6];
        return text;
    };
    for (int round = 0; round < 5000; ++round) {
        const std::string before = some_text();
        const std::string after = some_text();
        ASSERT_EQ(patched(before, patches_between(before, after)), after) << before;
    }
}

TEST(Patches, HoldOnlyTheItemsOfAFarSwap) {
    std::string middle;
    for (int item = 0; item < 500; ++item) middle += ",7";
    const auto patches = patches_between("[list,1" + middle + ",22]", "[list,22" + middle + ",1]");
    ASSERT_EQ(patches.size(), 2U);
    EXPECT_EQ(patches[0].text + patches[1].text, "22,1");
}

TEST(Values, DifferInTheirSmallestParts) {
    using Paths = std::vector<Path>;
    EXPECT_EQ(differences("[list,1,[more,99,0]]", "[list,1,0,0,5,[more,96,0]]"), (Paths{{"3"}}));
    EXPECT_EQ(differences(R"([map,[,"a,]",[list,1]]])", R"([map,[,"a,]",[list,1,2]],[,3,4]])"),
              (Paths{{R"("a,]")", "1"}, {"3"}}));
    EXPECT_EQ(differences("[queue,1,2]", "[queue,2]"), (Paths{{}}));
    EXPECT_EQ(resolved("[list,[list,1,2,3]]", {"-1", "-2"}), (Path{"0", "1"}));
    EXPECT_EQ(resolved("[map,[,-1,2]]", {"-1"}), (Path{"-1"}));
}

TEST(Values, ReadAsALearnerWritesThem) {
    EXPECT_EQ(value_text(R"([map,[,"\ud55c\u001b",[set,1]],[,[,1,2],?]])", 80), R"({"한\x1b": {1}, (1, 2): ?})");
    EXPECT_EQ(value_text(R"([.N,[,"v",1],[,"next",[.N,[,"v",2],[,"next",null]]]])", 80), "1 → 2 → null");
    EXPECT_EQ(value_text("[list,1,2,3,4,5]", 8), "[1, 2, …");
    EXPECT_EQ(value_json("[map,[,[,1,True],[list,inf,1e+20,?,[more,50,0]]]]"), R"({"[1,true]":["inf",1e+20,null]})");
}

const std::string plan = "variable 0 -1 i\nsite 1 -1 loop \nsite 2 0 plain \nsite 3 -1 plain \n";

TEST(Log, IsReadAsFarAsItMakesSense) {
    for (const char* damage : {"at 9", "set 5 0 0 1", "set 0 7 7 1", "key 0 0 1", "return", "site 1 8 plain", "\x7f"}) {
        const Recording run = read_log(plan + "at 0\nnew 0 0 0 1\n" + damage + "\nat 1\n", "", true);
        EXPECT_TRUE(run.is_cut) << damage;
        EXPECT_EQ(run.steps.size(), 1U) << damage;
    }
}

TEST(Folding, KeepsTheEndsOfALoopAndThePinnedRound) {
    std::string log = plan;
    for (int round = 0; round < 100; ++round)
        log += std::string("at 0\n") + (round == 0 ? "new" : "set") + " 0 0 0 " + std::to_string(round) + "\nat 1\n";
    std::vector<std::pair<std::size_t, std::size_t>> rows; // The step, and how many rounds are folded there.
    for (const TableRow& row : folded(read_log(log + "at 0\nat 2\n", "", false), 101, 8))
        rows.emplace_back(row.step, row.count);
    EXPECT_EQ(rows, (decltype(rows){{0, 0}, {2, 0}, {4, 48}, {100, 0}, {101, 0}, {102, 48}, {198, 0}}));
}

} // namespace
} // namespace puri::steps
