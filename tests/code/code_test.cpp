#include "code/code.hpp"

#include <gtest/gtest.h>

namespace puri::run {
namespace {

TEST(Code, CommentsAndQuotedTextAreBlanked) {
    EXPECT_EQ(Code("a /* \"\n */ \"b\\\"//\" '\"' // c\nd", {}).bare(), "a     \n    \"     \" ' '     \nd");
    const Quoting script{.line_comment = "#", .block_comments = false, .triple_quotes = true};
    EXPECT_EQ(Code("a // b # c\n'''\n'd'''", script).bare(), "a // b    \n'  \n    '");
}

TEST(Code, APhraseIsFoundByWholeWordsWhateverTheSpaces) {
    const Code code("// gets(\nfgets(a);\ngets (b);", {});
    EXPECT_EQ(code.line_of("gets("), 3);
    EXPECT_EQ(code.line_of("gets(", {"fgets"}), std::nullopt);
}

} // namespace
} // namespace puri::run
