// Holds each warm server to the results of plain starts. It talks to the server itself, since a warm runner would
// cover a difference by falling back.

#include "workshop.hpp"

#include "process/server.hpp"

namespace puri::run {
namespace {

constexpr Limits patient{.cpu_seconds = 20};

class Warm : public Workshop {
protected:
    static std::unique_ptr<Server> warm_server(const Program& program) {
        const auto kind = program.shares_process ? Server::Kind::thread : Server::Kind::fork;
        const Command command = filled(program.warm, {{"{heap_mb}", "208"}, {"{stack_kb}", "131072"}});
        return std::make_unique<Server>(command, kind, patient.memory_bytes);
    }

    /// `habits` holds one odd habit for each first argument, from 0 up. Each is tried on two inputs.
    static void expect_same_results(const Program& habits, int count) {
        ASSERT_FALSE(habits.warm.words.empty());
        expect_same_results(habits, count, false);
        if (!habits.shares_process) expect_same_results(habits, count, true);
    }

    static void expect_same_results(const Program& habits, int count, bool lends_memory) {
        std::unique_ptr<Server> server = warm_server(habits);
        Runner plain(habits, Start::fresh);
        for (int habit = 0; habit < count; ++habit)
            for (const std::string_view input : {"123 456\n가 나\n", "7 8"}) {
                SCOPED_TRACE(fmt::format("habit {} on {}, lending: {}", habit, input, lends_memory));
                const Words arguments{std::to_string(habit), "한 글", ""};
                const Result expected = plain.run(input, patient, arguments);
                server->lends_memory = lends_memory;
                const std::optional<Result> result = server->run(input, patient, arguments);
                if (server->damage() == Server::Damage::not_restored) server = warm_server(habits);
                ASSERT_TRUE(result && server->alive());
                EXPECT_EQ(result->output, expected.output) << result->errors << expected.errors;
                EXPECT_EQ(result->ending, expected.ending);
                EXPECT_EQ(result->code, expected.code);
                EXPECT_EQ(result->errors.empty(), expected.errors.empty()) << result->errors << expected.errors;
            }
    }

    /// Each of several runs in the memory of one server prints `expected`.
    static void expect_no_trace(const Program& messy, std::string_view expected) {
        const auto server = warm_server(messy);
        server->lends_memory = true;
        for (int round = 0; round < 20; ++round) {
            const std::optional<Result> result = server->run("", patient, {});
            ASSERT_TRUE(result && server->alive()) << round;
            EXPECT_EQ(result->output, expected) << round << result->errors;
        }
    }

    static std::string odd_habits(const std::string& name) { return PURI_ROOT "/tests/languages/data/" + name; }
};

TEST_F(Warm, CppHabitsGiveTheSameResults) {
    expect_same_results(program({odd_habits("habits.cpp")}), 14);
}

TEST_F(Warm, PythonHabitsGiveTheSameResults) {
    expect_same_results(program({odd_habits("habits.py")}), 29);
}

TEST_F(Warm, ARunInBorrowedMemoryLeavesNothingInIt) {
    expect_no_trace(program("a.c", R"(#include <stdio.h>
        #include <stdlib.h>
        #include <sys/mman.h>
        int given = 5, zero, far[1 << 20];
        __thread int own = 7;
        int main() {
            volatile char* small = malloc(50000), *large = malloc(1 << 20);
            char* mapped = mmap((void*)0x2000000000, 4096, 3, MAP_PRIVATE | MAP_ANON | MAP_FIXED_NOREPLACE, -1, 0);
            printf("%d %d %d %d ", given++, zero++, far[500000]++, own++);
            printf("%d %d %d %d", small[40000]++, large[9000]++, mapped[9]++, rand());
        })"),
                    "5 0 0 7 0 0 0 1804289383");
    expect_no_trace(program("a.py", "import math, sys\n"
                                    "print(hasattr(math, 'mine'), 'heapq' in sys.modules, len(list(range(9999))))\n"
                                    "math.mine = __import__('heapq')\n"),
                    "False False 9999\n");
}

TEST_F(Warm, ALargeRunInBorrowedMemoryIsNotChargedToTheNext) {
    Runner runner(program("a.c",
                          "#include <stdio.h>\n#include <string.h>\nchar all[100 << 20];\n"
                          "int main() { if (getchar() == 'L') memset(all, 1, sizeof all); return all[9] > 1; }"));
    for (int round = 0; round < 5; ++round) {
        EXPECT_GT(runner.run("L", patient).peak_bytes, 95 * megabyte);
        EXPECT_LT(runner.run("s", patient).peak_bytes, 20 * megabyte);
    }
}

TEST_F(Warm, JavaHabitsGiveTheSameResults) {
    NEED_TOOLS_FOR("a.java");
    expect_same_results(program({odd_habits("Habits.java")}), 16);
}

TEST_F(Warm, JavaScriptHabitsGiveTheSameResults) {
    NEED_TOOLS_FOR("a.js");
    expect_same_results(program({odd_habits("habits.js")}), 12);
}

TEST_F(Warm, RustHabitsGiveTheSameResults) {
    NEED_TOOLS_FOR("a.rs");
    expect_same_results(program({odd_habits("habits.rs")}), 4);
}

TEST_F(Warm, AScriptThatNeedsItsOwnNodeGetsOne) {
    NEED_TOOLS_FOR("a.js");
    for (const std::string text : {"console.log([].last || 1); Array.prototype.last = 2;",
                                   "process.on('exit', () => console.log(1));", "console.log(1); null.length;"}) {
        const Program odd = program("a.js", text);
        EXPECT_FALSE(warm_server(odd)->run("", patient, {})) << text;
        Runner runner(odd);
        for (int round = 0; round < 4; ++round) EXPECT_EQ(runner.run("", patient).output, "1\n") << text;
    }
}

TEST_F(Warm, CMayUseTheNamesOfSystemCalls) {
    const Program own = program("a.c", "#include <stdio.h>\nint fork[9], close, getenv_;\n"
                                       "int read() { return getchar(); }\nvoid write(int x) { putchar(x); }\n"
                                       "int main() { write(read()); }");
    expect_same_results(own, 1);
    EXPECT_EQ(run(own, "x").output, "x");
}

TEST_F(Warm, AMissingPythonImportIsNotHidden) {
    const Program forgetful = program("a.py", "import importlib\nprint(importlib.abc)\n");
    expect_same_results(forgetful, 1);
}

TEST_F(Warm, AJavaProgramThatNeedsItsOwnJvmGetsOne) {
    NEED_TOOLS_FOR("a.java");
    for (const std::string deed : {"Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(1)));",
                                   "Thread t = new Thread(() -> { for (;;); }); t.setDaemon(true); t.start();"
                                   "System.out.print(1);",
                                   "System.out.print(1); for (;;) try { System.exit(0); } catch (Throwable t) {}"}) {
        const Program odd = program("a.java", "class A { public static void main(String[] w) {" + deed + "} }");
        EXPECT_FALSE(warm_server(odd)->run("", patient, {})) << deed;
        Runner runner(odd);
        for (int round = 0; round < 4; ++round) EXPECT_EQ(runner.run("", patient).output, "1") << deed;
    }
}

TEST_F(Warm, JavaStartsTheSameMainMethodsWarmAsFresh) {
    NEED_TOOLS_FOR("a.java");
    const Program instance = program("a.java", "class A { int n = 7; void main() { System.out.print(n); } }");
    const std::optional<Result> warm = warm_server(instance)->run("", patient, {});
    EXPECT_EQ(warm ? warm->output : "", run(instance).output); // Before Java 25, neither starts it.
}

TEST_F(Warm, AWarmJvmIsHeldToTheTimeLimit) {
    NEED_TOOLS_FOR("a.java");
    Runner runner(program("a.java", R"(class A { public static void main(String[] w) throws Exception {
        if (System.in.read() == 's') for (;;); } })"));
    EXPECT_EQ(runner.run("s", {.cpu_seconds = 1}).ending, Ending::cpu_limit);
    EXPECT_TRUE(runner.run("", {.cpu_seconds = 1}).ok());
}

TEST_F(Warm, AProgramThatCanTellTheDifferenceIsStartedPlainly) {
    Runner runner(program("a.py", "import sys\nprint('puri_server' in sys.modules)\n"));
    for (int round = 0; round < 3; ++round) EXPECT_EQ(runner.run("", patient).output, "False\n");
}

} // namespace
} // namespace puri::run
