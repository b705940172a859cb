#include "workshop.hpp"

namespace puri::run {
namespace {

using Runtimes = Workshop;

TEST_F(Runtimes, AFullHeapIsTheMemoryLimitAndGarbageIsNot) {
    NEED_TOOLS_FOR("a.java");
    const Program hog = program("a.java", R"(class A { public static void main(String[] w) throws Exception {
        long[][] kept = new long[System.in.read() == 'h' ? 2000 : 50][];
        for (int i = 0; i < 2000; i++) kept[i % kept.length] = new long[1 << 16]; } })");
    const Limits limits{.cpu_seconds = 20, .memory_bytes = 128 * megabyte};
    for (const Start start : {Start::fresh, Start::warm}) {
        Runner runner(hog, start);
        EXPECT_TRUE(runner.run("g", limits).ok());
        EXPECT_EQ(runner.run("h", limits).ending, Ending::memory_limit);
    }
}

TEST_F(Runtimes, OneJavaArrayMayFillTheMemoryLimitAndNoMore) {
    NEED_TOOLS_FOR("a.java");
    Runner runner(program("a.java", R"(class A { public static void main(String[] w) {
        System.out.print(new byte[Integer.parseInt(w[0]) << 20].length >> 20); } })"));
    const Limits limits{.cpu_seconds = 20, .memory_bytes = 272 * megabyte};
    EXPECT_EQ(runner.run("", limits, Words{"215"}).output, "215");
    for (const char* megabytes : {"260", "273"})
        EXPECT_EQ(runner.run("", limits, Words{megabytes}).ending, Ending::memory_limit) << megabytes;
}

TEST_F(Runtimes, ASharedRuntimeIsStoppedFromFillingTheDisk) {
    NEED_TOOLS_FOR("a.java");
    Runner runner(program("a.java", R"(class A { public static void main(String[] w) throws Exception {
        for (var log = new java.io.FileOutputStream("log"); ; ) log.write(new byte[9999]); } })"));
    EXPECT_EQ(runner.run("", {.cpu_seconds = 5, .file_bytes = megabyte}).ending, Ending::output_limit);
}

TEST_F(Runtimes, SlowLanguagesGetTheirAllowance) {
    const Limits limits = program("a.py", "").language.allowance.added_to({});
    EXPECT_EQ(limits.cpu_seconds, 5);
    EXPECT_EQ(limits.memory_bytes, 512 * megabyte);
    EXPECT_EQ(program("a.py", "").language.allowance.added_to({.memory_bytes = 4 * megabyte}).memory_bytes,
              64 * megabyte);
}

TEST_F(Runtimes, JavaScriptMayRecurseDeeply) {
    NEED_TOOLS_FOR("a.js");
    EXPECT_EQ(run(program("a.js", "const f = n => n && 1 + f(n - 1); console.log(f(500000))")).output, "500000\n");
}

} // namespace
} // namespace puri::run
