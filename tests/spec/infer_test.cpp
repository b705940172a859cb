#include "spec/infer.hpp"
#include "spec/spec.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace puri::spec {
namespace {

/// The draft on one line and without comments. In a sample, "/" is a line break.
std::string drafted(std::vector<std::string> samples, Widening bounds = Widening::guessed) {
    for (std::string& sample : samples) std::ranges::replace(sample, '/', '\n');
    const std::string text = draft(samples, bounds);
    std::string joined;
    for (std::string_view line : split_lines(text)) {
        line = line.substr(0, line.find("# guess:"));
        line = line.substr(0, line.find_last_not_of(' ') + 1).substr(line.find_first_not_of(' '));
        if (!joined.empty()) joined += joined.ends_with('{') || line.starts_with('}') ? " " : "; ";
        joined += line;
    }
    return joined;
}

TEST(Draft, MarksEachGuessWithWhatWasSeen) {
    const std::vector<std::string> samples{"3\n10 250 30\n"};
    EXPECT_EQ(draft(samples, Widening::guessed),
              "n:1..10      # guess: saw n 3\na[n]:1..300  # guess: saw a 10..250\n");
    EXPECT_TRUE(holds_guesses(draft(samples, Widening::guessed, Lang::ko)));
    EXPECT_FALSE(holds_guesses(draft(samples, Widening::seen)));
}

TEST(Draft, FindsWhichNumberCountsWhat) {
    EXPECT_EQ(drafted({"2 3/50 60 70/80 90", "1 2/55 65/75"}), "n:1..10 m:1..10; a[m]:1..100; b[n]:1..100");
    EXPECT_EQ(drafted({"2/11 12 13 14", "1/15 16"}), "n:1..10; a[2*n]:1..20");
    EXPECT_EQ(drafted({"2/3/40 50 60/1/70"}), "t:1..10; repeat t { n:1..10; a[n]:1..100 }");
    EXPECT_EQ(drafted({"1/3/40 50 60"}), "t:1..10; repeat t { n:1..10; a[n]:1..100 }");
    EXPECT_EQ(drafted({"1/30/40"}), "t:1..10; repeat t { n:1..30; m:1..50 }");
    EXPECT_EQ(drafted({"5/hello", "2/hi"}), "n:1..10; s:[a-z]{n}");
}

TEST(Draft, Grids) {
    EXPECT_EQ(drafted({"3 2/10/01/10"}), "n:1..10 m:1..10; repeat n { row:[01]{m} }");
    EXPECT_EQ(drafted({"2 4/-5 6 7 8/9 1 2 3"}), "n:1..10 m:1..10; repeat n { a[m]:-10..10 }");
    EXPECT_EQ(drafted({"3 3/S../.##/..."}),
              R"(n:1..10 m:1..10; repeat n { row:[#.S]{m} }; require count(row, "S") == 1)");
}

TEST(Draft, TreesGraphsAndPermutations) {
    EXPECT_EQ(drafted({"4/2 1/2 3/4 2", "2/1 2"}), "n:2..10; repeat n-1 { u:1..n v:1..n }; require tree(u, v)");
    EXPECT_EQ(drafted({"5 3/0 4 70/2 1 80/3 0 90"}),
              "n:1..10 m:1..10; repeat m { u:0..n-1 v:0..n-1 x:1..100 }; require simple(u, v)");
    EXPECT_EQ(drafted({"5 6 2/4 5/0 0", "3 7 1/1 2"}), "n:1..10 m:1..10 k:1..10; repeat k { x:0..n-1 y:0..m-1 }");
    EXPECT_EQ(drafted({"5/3 1 5 2 4", "2/2 1"}, Widening::loose), "n:1..5; a[n]:1..n; require distinct(a)");
    EXPECT_EQ(drafted({"8/10 20 20 30 40 50 60 70"}, Widening::seen), "n:8..8; a[n]:10..70; require sorted(a)");
}

TEST(Draft, QueriesByFirstWord) {
    EXPECT_EQ(drafted({"3/push 70/pop/push 90"}), R"(n:1..10; repeat n { either { "pop" } or { "push" x:1..100 } })");
}

TEST(Draft, UntilTheEndOrAClosingLine) {
    EXPECT_EQ(drafted({"30 4/5 60/70 8", "90 9"}), "repeat 1..10 until eof { x:1..100 y:1..100 }");
    EXPECT_EQ(drafted({"2/50 60/1/70/0"}), R"(repeat 1..10 until "0" { n:1..10; a[n]:1..100 })");
}

TEST(Draft, DecimalsLongNumbersAndProse) {
    EXPECT_EQ(drafted({"-0.25", "17.5"}, Widening::seen), "s:real(-1..18,2)");
    EXPECT_EQ(drafted({"123456789012345678901234567890"}), "s:[1-9][0-9]{0..29}");
    EXPECT_EQ(drafted({"3/to be or not/that is/the big question"}), "n:1..10; repeat n { line:[ a-z]{1..20} }");
}

TEST(Draft, KeepsEmptyLinesOnlyWhereTheyFollowARule) {
    EXPECT_EQ(drafted({"2//1/70//2/80 90"}), "t:1..10; repeat t { blank; n:1..10; a[n]:1..100 }");
    EXPECT_EQ(drafted({"/3\r//70 80  90 \r//", "2/40 50"}), "n:1..10; a[n]:1..100");
}

TEST(Draft, LooseBoundsLetAFixedCountFall) {
    std::string sample = "500/";
    for (int i = 0; i < 500; ++i) sample += std::to_string(2 + i * 7 % 499) + ' ';
    EXPECT_EQ(drafted({sample, sample}, Widening::loose), "n:1..500; a[n]:0..500");
}

TEST(Draft, RefusesWhatNoSpecDescribes) {
    EXPECT_THROW(drafted({"가나"}), Error);
    EXPECT_THROW(drafted({"/ /"}), Error);
}

TEST(Draft, AcceptsEverySampleWhateverItHolds) {
    const std::vector<std::string> words{"0",   "1",
                                         "1",   "2",
                                         "2",   "3",
                                         "-1",  "007",
                                         "1.5", "-9223372036854775808",
                                         "abc", "\"",
                                         "#",   "\\",
                                         "]-",  "end",
                                         "",    "9223372036854775807"};
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        std::vector<std::string> samples(1 + random() % 3);
        const std::size_t choices = round % 2 == 0 ? 6 : words.size();
        for (std::string& sample : samples)
            for (auto count = random() % 10; count > 0; --count)
                sample += words[random() % choices] + " \n"[random() % 2];
        samples.front() += "1\n";
        SCOPED_TRACE(testing::PrintToString(samples));
        Spec spec;
        ASSERT_NO_THROW(spec = parse(draft(samples, static_cast<Widening>(round % 3))));
        for (const std::string& sample : samples) ASSERT_FALSE(validate(spec, sample));
    }
}

} // namespace
} // namespace puri::spec
