#include "problem/source_name.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

namespace puri::problem {
namespace {

/// The problems, and a question mark where they are in doubt.
std::string read(const std::string& path) {
    const std::vector<Titled> titles{{"boj:1753", "최단경로"},
                                     {"boj:2003", "수들의 합 2"},
                                     {"boj:9546", "3000번 버스"},
                                     {"boj:12100", "2048 (Easy)"}};
    const NameReading reading = read_name("/home/kim/" + path, titles);
    const bool asks = !reading.is_sure() && !reading.problems.empty();
    return fmt::format("{}{}{}", fmt::join(reading.problems, " "), asks ? "?" : "", asks ? reading.other_judge : "");
}

TEST(SourceName, ReadsTheNumberInTheFileName) {
    for (const char* path : {"1753.cpp", "BOJ_1753.java", "boj1753.py", "Main1753.java", "Main_1753_최단경로.java",
                             "p1753.c", "01753.cpp", "1753번.py", "백준1753.py", "[G4] 1753.py", "1753_2.py",
                             "1753 (1).cpp", "dijkstra_1753.py", "1753-v2.cpp", "1753dijkstra.cpp", "1753/1753.py"})
        EXPECT_EQ(read(path), "boj:1753") << path;
}

TEST(SourceName, ReadsTheNumberInTheFolder) {
    for (const char* path : {"1753/main.py", "1753/1.py", "boj_1753/src/main/java/Main.java", "1753번/a.py",
                             "submissions/1753/60777021.py", "1753 다익스트라/a.cpp"})
        EXPECT_EQ(read(path), "boj:1753") << path;
}

TEST(SourceName, ReadsWhatBaekjoonHubSaves) {
    EXPECT_EQ(read("백준/Gold/1753.\u2005최단경로/최단경로.py"), "boj:1753");
    EXPECT_EQ(read("백준/Silver/2004.\u2005조합\u20050의\u2005개수/조합\u20050의\u2005개수.py"), "boj:2004");
    EXPECT_EQ(read("백준/Bronze/18108.\u20051998년생인\u2005내가？！/1998년생인\u2005내가？！.cc"), "boj:18108");
    EXPECT_EQ(read("프로그래머스/1/12906.\u2005같은\u2005숫자는/같은\u2005숫자는.py"), "boj:12906?프로그래머스");
    EXPECT_EQ(read("SWEA/D2/1204.\u2005최빈수/최빈수.java"), "boj:1204?swea");
}

TEST(SourceName, TheNearestJudgeCounts) {
    EXPECT_EQ(read("baekjoon/leetcode/1753.py"), "boj:1753?leetcode");
    EXPECT_EQ(read("programmers/boj/1753.py"), "boj:1753");
    EXPECT_EQ(read("cf1753.cpp"), "boj:1753?cf");
    EXPECT_EQ(read("\u110c\u1165\u11bc\u110b\u1169\u11af/1753.py"), "boj:1753?정올");
}

TEST(SourceName, OtherNumbersAreNoProblems) {
    for (const char* path : {"1.py", "a.cpp", "20240312.py", "2024-03-12.py", "2024_1225/a.py", "0312/a.py", "240312.c",
                             "2021123456_kim.c", "2021-12345.c", "tmpa1753bc/a.py", "1753/other/a.py",
                             "99999999999999999999999.py", "\xea.py"})
        EXPECT_EQ(read(path), "") << path;
}

TEST(SourceName, DatesAndShelvesYieldToAProblem) {
    for (const char* path : {"2024/1753.py", "2024-03-12/1753.py", "2024_1753.py", "boj2024/1753.py", "1000/1753.py",
                             "1000-1999/1753.py", "1225/BOJ_1753.py", "BOJ_1753_1225.py", "1753/2024_retry.py"})
        EXPECT_EQ(read(path), "boj:1753") << path;
}

TEST(SourceName, AsksWhereThereIsADoubt) {
    EXPECT_EQ(read("1753_1916.py"), "boj:1753 boj:1916?");
    EXPECT_EQ(read("1916/1753.py"), "boj:1753 boj:1916?");
    EXPECT_EQ(read("2024/main.py"), "boj:2024?");
    EXPECT_EQ(read("final_2024.py"), "boj:2024?");
    EXPECT_EQ(read("1753A.cpp"), "boj:1753?");
    EXPECT_EQ(read("cs1101/hello.c"), "boj:1101?");
}

TEST(SourceName, AProblemMayHaveTheNumberOfAYear) {
    for (const char* path : {"2003.py", "boj2003.py", "2003번/a.py", "2003_수들의합2.py", "2003 수들의 합 2/Main.java"})
        EXPECT_EQ(read(path), "boj:2003") << path;
}

TEST(SourceName, ATitleSettlesADoubt) {
    EXPECT_EQ(read("12100_2048_easy.py"), "boj:12100");
    EXPECT_EQ(read("최단경로_1753/main.py"), "boj:1753");
    EXPECT_EQ(read("9546_3000번 버스.py"), "boj:9546");
    EXPECT_EQ(read("3000번 버스.py"), "boj:3000 boj:9546?");
}

} // namespace
} // namespace puri::problem
