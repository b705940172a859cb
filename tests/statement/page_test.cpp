#include "statement/page/page.hpp"
#include "statement/phrases.hpp"
#include "text/asset.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

#include <gmock/gmock.h>

namespace puri::statement {
namespace {

std::string many(std::string_view piece, int times) {
    std::string text;
    for (int round = 0; round < times; ++round) text += piece;
    return text;
}

TEST(Page, EverySectionOfThePhrasesCompiles) {
    int sections = 0;
    for (const std::string_view line : split_lines(asset("statement/phrases.txt"))) {
        if (!line.starts_with("== ")) continue;
        EXPECT_NO_THROW(Phrases::named(line.substr(3))) << line;
        ++sections;
    }
    EXPECT_GT(sections, 20);
}

TEST(Page, HtmlKeepsPowersTablesAndSamples) {
    const Page page = page_of(
        "page",
        "<html><script>x</script><h3>Constraints</h3><ul><li>1 &le; a<sub>i</sub>\n &lt; 10<sup>5</sup></li></ul>"
        "<h3>Sample Input 1<span class='btn'>Copy</span></h3><pre>0\n\n&lt;b&gt;\n</pre>"
        "<h3>Sample Output 1</h3><pre>Yes\n</pre><pre>##\n</pre></html>");
    EXPECT_THAT(page.constraints, testing::ElementsAre("1 ≤ a_{i} < 10^{5}"));
    ASSERT_EQ(page.samples.size(), 1);
    EXPECT_EQ(page.samples[0].input, "0\n\n<b>\n");
    EXPECT_EQ(page.samples[0].output, "Yes\n");
    EXPECT_THAT(
        page_of(
            "page",
            "<h5>입출력 예</h5><table><tr>\n<th>s</th>\n<th>result</th></tr><tr><td>\"a  b\"</td><td>1</td></tr></table>")
            .examples,
        testing::HasSubstr("s\tresult\n\"a  b\"\t1\n"));
}

TEST(Page, ALessThanSignInMarkdownOpensNoElement) {
    EXPECT_THAT(page_of("page", "## Constraints\n\n- $a<b$ and $c>d$\n- **Each** is odd.\n").constraints,
                testing::ElementsAre("$a<b$ and $c>d$", "Each is odd."));
}

TEST(Page, FormulasThatABrowserCopiedTwiceComeOnce) {
    const Page page = page_of(
        "page",
        "Constraints\n1\n≤\n𝐴\n𝑖\n≤\n1\n0\n9\n1≤A \ni\n\u200b\n ≤10 \n9\n \nThe sum of \n𝑁\nN is odd.\n"
        "Input\nInput is so:\n𝑁\nN \n𝑀\nM\nSample Input 1\nCopy\n1\n1\nSample Output 1\nCopy\n2\n2\nThe answer is two.\n");
    EXPECT_THAT(page.constraints, testing::ElementsAre("1≤A_{i}≤10^{9}", "The sum of N is odd."));
    EXPECT_THAT(page.input, testing::ElementsAre("Input is so:", "N M"));
    EXPECT_EQ(page.samples[0].input, "1\n1\n");
    EXPECT_EQ(page.samples[0].output, "2\n2\n");
}

TEST(Page, AnOutputThatMayRunIntoItsExplanationIsLeftOut) {
    EXPECT_EQ(page_of("page", "Sample Input 1\n5\nSample Output 1\n7\n3\n3 is the least of them.\n").samples[0].output,
              std::nullopt);
}

TEST(Page, OnePastALimitIsRefused) {
    EXPECT_THROW(page_of("page", many("<div>", 300) + "</div>"), Error);
    EXPECT_THROW(page_of("page", many("a\n", 50'001)), Error);
}

} // namespace
} // namespace puri::statement
