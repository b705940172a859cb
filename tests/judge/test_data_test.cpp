#include "judge/test_data.hpp"

#include "process/scratch.hpp"

#include <gtest/gtest.h>

namespace puri::judge {
namespace {

TEST(TestData, EveryKindOfLineEndBecomesOneLineBreak) {
    for (const char* text : {"1\n\n2 3\n", "1\r\n\r\n2 3\r\n", "1\r\r2 3\r", "1\r\r2 3", "1\r\r\n\r\r\n2 3\r\r\n"})
        EXPECT_EQ(with_judge_line_ends(text), "1\n\n2 3\n");
    EXPECT_EQ(with_judge_line_ends(""), "");
}

TEST(TestData, AFileThatIsNotUtf8IsRefusedWithItsPlace) {
    const run::ScratchFolder scratch;
    const fs::path file = scratch.path() / "1.out";
    write_new_file(file, "홀수\n1 \xbc\xf6\n");
    try {
        load(file);
        ADD_FAILURE() << "it was read";
    } catch (const Error& error) {
        EXPECT_TRUE(describe(error).en.starts_with(file.native() + ":2:3: this text is not UTF-8"))
            << describe(error).en;
    }
}

} // namespace
} // namespace puri::judge
