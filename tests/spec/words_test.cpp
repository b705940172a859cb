#include "spec/generator.hpp"
#include "spec/properties.hpp"
#include "spec/quicker.hpp"
#include "spec/shrink.hpp"
#include "spec/vary.hpp"
#include "text/words.hpp"

#include <gtest/gtest.h>

namespace puri::spec {
namespace {

bool accepts(const std::string& text, const std::string& input) {
    return !validate(parse(text), input);
}

TEST(Words, PrimeAgreesWithTrialDivision) {
    for (std::int64_t number = -3; number < 3000; ++number) {
        bool prime = number >= 2;
        for (std::int64_t divisor = 2; divisor * divisor <= number; ++divisor) prime &= number % divisor != 0;
        EXPECT_EQ(is_prime(number), prime) << number;
    }
    EXPECT_TRUE(accepts("a[2]:1..9e18; require prime(a)", "998244353 2305843009213693951"));
    EXPECT_FALSE(accepts("p:1..9e18; require prime(p)", "3825123056546413051")); // It fools the first nine bases.
}

TEST(Words, Balanced) {
    const std::string text = R"(s:[()\[\]a]{0..9}; require balanced(s))";
    for (const char* input : {"\n", "a", "([a])[]"}) EXPECT_TRUE(accepts(text, input)) << input;
    for (const char* input : {"(", ")(", "([)]", "())"}) EXPECT_FALSE(accepts(text, input)) << input;
}

TEST(Words, APermutationStartsWhereItsRangeDoes) {
    EXPECT_TRUE(accepts("p[3]:1..9; require permutation(p)", "3 1 2"));
    EXPECT_FALSE(accepts("p[3]:1..9; require permutation(p)", "4 1 2"));
    EXPECT_FALSE(accepts("p[3]:1..9; require permutation(p)", "2 1 2"));
    EXPECT_TRUE(accepts("p[3]:0..9; require permutation(p)", "0 1 2"));
}

TEST(Words, TheyStillServeAsNames) {
    EXPECT_TRUE(accepts("prime:1..9 balanced:1..prime permutation:1..9; require prime(prime)", "7 4 1"));
}

TEST(Words, HardConditionsAreMetAtFullSize) {
    for (const char* text :
         {"n:1..3000; a[2*n]:1..n; repeat n as v { require count(a, v) == 2 }",
          "n:1..3000; repeat 3*n { a:0..n-1 }; repeat n as v { require count(a, v-1) == 3 }",
          "n:1..3000; a[n]:1..1000; repeat 1000 as v { require count(a, v) <= 3 }",
          "n:1..3000; p[n]:1..1e9; require permutation(p)", "n:1..3000; p[n]:1..1e9; require prime(p) and distinct(p)",
          "n:1..3000; s:[(){}x]{n}; require balanced(s)",
          "n:1..3000; repeat n { s:[()]{1..9}; require balanced(s) }"}) {
        const Spec spec = parse(text);
        Generator generator(spec);
        for (std::uint64_t index = 0; index < 6; ++index) {
            const std::string input = generator.generate({.index = index, .size = Size::max}).text;
            EXPECT_TRUE(input.starts_with("3000\n")) << text;
            EXPECT_FALSE(validate(spec, input)) << text;
            EXPECT_FALSE(validate(spec, generator.generate({.index = index}).text)) << text;
        }
    }
}

TEST(Words, TheyShrink) {
    const auto smallest = [](const char* text, const char* input, const char* needed) {
        return shrink(parse(text), input, {[&](const std::string& each) { return contains(each, needed); }});
    };
    EXPECT_EQ(smallest("s:[()]{2..99}; require balanced(s)", "()(()(()))()\n", "(("), "(())\n");
    EXPECT_EQ(smallest("p:1..1e9; require prime(p)", "998244353\n", "\n"), "2\n");
}

TEST(Words, ASlowConditionGetsTheQuickOne) {
    const auto hint = [](const std::string& condition) {
        const Notes hints = quicker_ways(parse("n:2..9; a[n]:1..n\n" + condition));
        return hints.empty() ? "" : hints[0].arguments[1].en;
    };
    EXPECT_EQ(hint("repeat n as x { repeat n as y { require x == y or a[x] != a[y] } }"), "distinct(a)");
    EXPECT_EQ(hint("repeat n-1 as j { require a[j] <= a[j+1] }"), "sorted(a)");
    EXPECT_EQ(hint("repeat n-1 as j { require a[j] > a[j+1] }"), "increasing(-a)");
    EXPECT_EQ(hint("repeat n as v { require count(a, v) == 1 }"), "permutation(a)");
    EXPECT_EQ(hint("repeat n-2 as d { require n % (d+1) != 0 }"), "prime(n)");
    EXPECT_EQ(hint("repeat n-1 as j { require a[j] != a[j+1] }"), "");
    EXPECT_EQ(hint("repeat n-2 as j { require a[j] < a[j+2] }"), "");
    EXPECT_EQ(hint("require a[1] < a[2] and count(a, 1) == 1"), "");
}

TEST(Dials, AnInputStaysValid) {
    const Dials dials = Dials::of(parse("n:1..5; a[n]:1..9; s:[a-c]{2}; require a[1] != 7"), "2\n3 4\nab\n").value();
    EXPECT_EQ(dials.size(), 5);
    EXPECT_EQ(dials.with(2, 1000).value().input(), "2\n3 9\nab\n");
    EXPECT_EQ(dials.with(0, 3).value().input(), "3\n3 4 1\nab\n");
    EXPECT_EQ(dials.with(4, 'c').value().input(), "2\n3 4\nac\n");
    EXPECT_FALSE(dials.with(1, 7));
    EXPECT_FALSE(dials.with(1, 3));
    EXPECT_FALSE(Dials::of(parse("x:-9..0"), "0 \n").value().with(0, 1));
}

} // namespace
} // namespace puri::spec
