#include "spec/generator.hpp"
#include "spec/shrink.hpp"
#include "spec/shrink/shrinker.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace puri::spec {
namespace {

using Numbers = std::vector<std::int64_t>;
using Fails = std::function<bool(const std::string&)>;

/// A fault that depends on the input's numbers after the first `skipped`.
Fails on_numbers(std::size_t skipped, const std::function<bool(const Numbers&)>& fails) {
    return [=](const std::string& input) {
        Numbers numbers;
        for (const auto word : split_words(input)) numbers.push_back(parse_integer(word).value_or(-1));
        numbers.erase(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(skipped));
        return fails(numbers);
    };
}

Fails holding(const std::string& part) {
    return [=](const std::string& input) { return input.find(part) != std::string::npos; };
}

std::string slashed(std::string text) {
    std::ranges::replace(text, '\n', '/');
    return text;
}

/// What one pass, or all of them, makes of `input`, where `/` is a line break.
std::string shrunk(void (*pass)(Shrinker&), const std::string& text, std::string input, const Fails& fails,
                   std::size_t most_runs) {
    const Spec spec = parse(text);
    std::ranges::replace(input, '/', '\n');
    std::size_t runs = 0;
    const Oracle oracle{[&](const std::string& candidate) {
        EXPECT_FALSE(validate(spec, candidate, Layout::exact)) << candidate;
        ++runs;
        return fails(candidate);
    }};
    EXPECT_TRUE(fails(input));
    Shrinker shrinker(spec, input, oracle);
    for (std::string before; pass != nullptr && std::exchange(before, shrinker.text()) != shrinker.text();)
        pass(shrinker);
    const std::string result = pass != nullptr ? shrinker.text() : shrink(spec, input, oracle);
    EXPECT_LE(runs, most_runs);
    return slashed(result);
}

bool has_descent(const Numbers& numbers) {
    return !std::ranges::is_sorted(numbers);
}

bool has_a_fork(const Numbers& ends) {
    return std::ranges::any_of(ends, [&](std::int64_t end) { return std::ranges::count(ends, end) >= 3; });
}

std::int64_t total(const Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0});
}

const std::string list = "n:1..1000; a[n]:1..1e9";
const std::string tree = "n:1..1000; repeat n-1 { u:1..n v:1..n }; require tree(u, v)";

TEST(KeepOnePlace, IsolatesACaseWithOneFailingRun) {
    EXPECT_EQ(shrunk(keep_one_place, "repeat 1..9 until eof { n:1..99 }", "11/12/13/77/15/", holding("77"), 4), "77/");
}

TEST(RemovePlaces, DeletesFromEveryListThatSharesTheCount) {
    const auto pair = on_numbers(1, [](const Numbers& all) {
        for (std::size_t i = 0; i < all.size() / 2; ++i)
            if (all[i] == 3 && all[all.size() / 2 + i] == 7) return true;
        return false;
    });
    EXPECT_EQ(shrunk(remove_places, "n:1..9; a[n]:1..9; b[n]:1..9", "5/1 2 3 4 5/9 8 7 6 5/", pair, 6), "1/3/7/");
}

TEST(RemovePlaces, DeletesRowsColumnsLettersAndPasses) {
    EXPECT_EQ(shrunk(remove_places, "r:1..9 c:1..9; repeat r { row:\"<\"[a-z]{c}\">\" }", "3 4/<abcd>/<efgh>/<ijkl>/",
                     holding("fg"), 16),
              "1 2/<fg>/");
    EXPECT_EQ(shrunk(remove_places, "repeat 1..9 until \"0\" { s:[a-z]{1..9} }", "one/three/two/0/", holding("re"), 16),
              "re/0/");
}

TEST(RemovePlaces, ReranksAPermutation) {
    EXPECT_EQ(shrunk(remove_places, "n:1..9; p[n]:1..n; require distinct(p)", "7/1 2 6 3 4 5 7/",
                     on_numbers(1, has_descent), 16),
              "2/2 1/");
}

TEST(RemovePlaces, RenumbersWhatPointsIntoTheList) {
    const auto asks_for_seven = on_numbers(1, [](const Numbers& all) { return all[all.back() - 1] == 7; });
    EXPECT_EQ(shrunk(remove_places, "n:1..9; a[n]:1..9; k:1..n", "6/1 2 3 7 5 6/4/", asks_for_seven, 12), "1/7/1/");
}

TEST(ContractEdges, KeepsATreeATree) {
    EXPECT_EQ(shrunk(contract_edges, tree, "7/1 2/2 3/3 4/4 5/3 6/6 7/", on_numbers(1, has_a_fork), 10),
              "4/1 2/2 3/2 4/");
}

TEST(RemoveAndMakeUp, RaisesWhatIsLeft) {
    EXPECT_EQ(shrunk(remove_and_make_up, "n:1..9; a[n]:1..9", "5/3 3 3 3 3/",
                     on_numbers(1, [](const Numbers& a) { return total(a) >= 15; }), 8),
              "2/9 9/");
}

TEST(RemoveFromTwo, DeletesAPair) {
    const auto balanced = [](const std::string& s) { return std::ranges::count(s, '(') == std::ranges::count(s, ')'); };
    EXPECT_EQ(shrunk(remove_from_two, "s:[()]{1..9}", "(())/", balanced, 3), "()/");
}

TEST(TakeEarlierBranches, PrefersShorterAndEarlierLines) {
    EXPECT_EQ(shrunk(take_earlier_branches, "repeat 2 { either { 1 x:1..9 } or { 2 y:1..9 z:1..9 } }", "2 5 6/2 7 8/",
                     holding("7"), 3),
              "1 1/2 7 8/");
}

TEST(LowerAllNumbers, KeepsOnlyTheOrder) {
    EXPECT_EQ(shrunk(lower_all_numbers, list, "3/700000 90000000 4000/",
                     on_numbers(1, [](const Numbers& a) { return a[2] < a[0] && a[0] < a[1]; }), 6),
              "3/2 3 1/");
}

TEST(LowerEqualNumbers, MovesThemTogether) {
    EXPECT_EQ(shrunk(lower_equal_numbers, "a:1..1e9 b:1..1e9", "987654 987654/",
                     on_numbers(0, [](const Numbers& n) { return n[0] == n[1] && n[0] > 127; }), 16),
              "128 128/");
}

TEST(LowerEachNumber, FindsTheExactThreshold) {
    EXPECT_EQ(shrunk(lower_each_number, "a:-1e18..1e18 b:-9..9", "-987654321987 -4/",
                     on_numbers(0, [](const Numbers& n) { return n[0] < -46340; }), 56),
              "-46341 0/");
    EXPECT_EQ(shrunk(lower_each_number, "m:1..1e9", "4700000/",
                     on_numbers(0, [](const Numbers& n) { return n[0] % 47 == 0; }), 80),
              "47/");
}

TEST(LowerPairs, KeepsADifferenceOrASum) {
    EXPECT_EQ(shrunk(lower_pairs, "a:1..999 b:1..999", "500 507/",
                     on_numbers(0, [](const Numbers& n) { return n[1] - n[0] == 7; }), 3),
              "1 8/");
    EXPECT_EQ(shrunk(lower_pairs, "a:1..999 b:1..999", "500 507/",
                     on_numbers(0, [](const Numbers& n) { return total(n) == 1007; }), 16),
              "8 999/");
}

TEST(SortLists, LeavesTheLeastDisorder) {
    EXPECT_EQ(shrunk(sort_lists, "p[6]:1..6; require distinct(p)", "4 6 1 5 3 2/", on_numbers(0, has_descent), 7),
              "1 2 3 5 4 6/");
}

TEST(RelabelPlaces, NumbersVerticesInOrder) {
    EXPECT_EQ(shrunk(relabel_places, tree, "4/4 2/4 1/3 4/", on_numbers(1, has_a_fork), 12), "4/1 2/1 3/1 4/");
}

TEST(SimplifyLetters, RenamesInEveryTextAtOnce) {
    const auto occurs = [](const std::string& input) {
        const auto words = split_words(input);
        return words[0].find(words[1]) != std::string_view::npos && words[1][0] != words[1][1];
    };
    EXPECT_EQ(shrunk(simplify_letters, "s:[a-z]{3} p:[a-z]{2}", "xyz yz/", occurs, 20), "aab ab/");
}

TEST(SimplifyWordsAndReals, TakesEarlierWordsAndFewerDigits) {
    const auto large = [](const std::string& input) { return *parse_decimal(split_words(input)[1]) > Number{25, 1}; };
    EXPECT_EQ(shrunk(simplify_words_and_reals, "op:{\"b\",\"a\"} x:real(0..9,4)", "a 2.7183/", large, 6), "b 3/");
}

TEST(Explore, LeavesAMinimumThatNoStepImproves) {
    const auto odd_case = on_numbers(1, [](const Numbers& a) { return a == Numbers{1, 1, 1} || a == Numbers{3}; });
    EXPECT_EQ(shrunk(explore, "n:1..9; a[n]:1..3", "3/1 1 1/", odd_case, 12), "1/3/");
}

TEST(Shrink, ReachesTheMinimumFromLargeRandomInputs) {
    const std::string cases = "t:1..20; repeat t { n:1..500; a[n]:-1e9..1e9; require sum(n) <= 2000 }";
    const auto a_case_descends = on_numbers(1, [](const Numbers& all) {
        for (auto at = all.begin(); at != all.end(); at += *at + 1)
            if (!std::is_sorted(at + 1, at + 1 + *at)) return true;
        return false;
    });
    const std::vector<std::tuple<std::string, Fails, std::string>> faults{
        {list, on_numbers(1, has_descent), "2/2 1/"},
        {cases, a_case_descends, "1/2/0 -1/"},
        {tree, on_numbers(1, has_a_fork), "4/1 2/1 3/1 4/"},
        {"n:2..200 m:1..999; repeat m { u:1..n v:1..n }; require simple(u, v) and connected(u, v)",
         on_numbers(0, [](const Numbers& all) { return all[1] >= all[0]; }), "3 3/1 2/1 3/2 3/"}};
    for (const auto& [spec, fails, minimum] : faults)
        for (std::uint64_t index = 0; index < 6; ++index)
            if (const std::string input = Generator(parse(spec)).generate({5, index, Size::max}).text; fails(input)) {
                EXPECT_EQ(shrunk(nullptr, spec, input, fails, 800), minimum) << index;
            }
}

} // namespace
} // namespace puri::spec
