#include "spec/writer.hpp"

#include "spec/spec.hpp"

#include <gtest/gtest.h>

#include <array>

namespace puri::spec {
namespace {

SpecWriter line_of(const std::vector<std::string>& items, std::string_view comment = "") {
    SpecWriter writer;
    writer.line(items, comment);
    return writer;
}

TEST(SpecWriter, IndentsBlocksAndAlignsComments) {
    SpecWriter queries;
    queries.either(std::array{line_of({literal_text("pop")}), line_of({item_text("x", "1..9")}, "from\nthe story")});
    SpecWriter whole = line_of({item_text("n", range_text("1", "9"))}, "1 ≤ N ≤ 9");
    whole.remark("Rows");
    whole.repeat("n", line_of({item_text("a", real_text("0..1", 2), "n")}));
    whole.repeat("n", queries);
    whole.require("n != 5");
    EXPECT_EQ(whole.text(), R"(n:1..9                          # 1 ≤ N ≤ 9
# Rows
repeat n { a[n]:real(0..1,2) }
repeat n {
  either { "pop" } or {
    x:1..9                      # from\nthe story
  }
}
require n != 5
)");
    EXPECT_FALSE(validate(parse(whole.text()), "1\n0.25\npop\n"));
}

TEST(SpecWriter, EveryPrintableLetterMeansItself) {
    for (char c = '!'; c <= '~'; ++c) {
        const std::string word{c};
        const SpecWriter writer = line_of({literal_text(word), item_text("s", letters_text(letters_from(c, c), "1")),
                                           item_text("t", choice_text(std::array{word}))});
        EXPECT_FALSE(validate(parse(writer.text()), std::string{c, ' ', c, ' ', c, '\n'})) << writer.text();
    }
    EXPECT_EQ(letters_text(letters_from('a', 'z') | letters_from('0', '2'), "1..n"), "[012a-z]{1..n}");
}

TEST(SpecWriter, NamesAreFreshAndNoKeywords) {
    ItemNames names;
    for (const char* expected : {"n", "m", "n2"}) EXPECT_EQ(names.take("n m"), expected);
    EXPECT_EQ(names.take("count"), "count2");
}

} // namespace
} // namespace puri::spec
