#include "workshop.hpp"

#include "process/channels/file_channel.hpp"
#include "process/interrupt.hpp"
#include "process/lasting_server.hpp"
#include "process/processes.hpp"

#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace puri::run {
namespace {

/// Does what the first letter of its input says.
constexpr const char* unruly = R"(
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
char barely_touched[200 << 20], block[1 << 16];
void* volatile kept;
void hold(int megabytes) { while (megabytes--) memset(kept = malloc(1 << 20), 1, 1 << 20); }
void work(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC) {} }
int deep(int n) { volatile char frame[64]; frame[0] = 1; return n == 0 ? 0 : deep(n - 1) + frame[0]; }
int main(int count, char** words) {
    int ends[2];
    switch (getchar()) {
    case 'a': for (int i = 1; i < count; ++i) printf("[%s]", words[i]); return 3;
    case 'b': barely_touched[count] = 1; return barely_touched[0];
    case 'c': if (fork() == 0) work(99); sleep(99);
    case 'C': pipe(ends); if (fork() == 0) { work(0.3); return 0; } close(ends[1]); return read(ends[0], block, 1);
    case 'd': printf("%d", deep(1000000)); return 0;
    case 'e': fputs("first", stderr); for (int i = 0; i < 2000; ++i) write(2, block, sizeof block);
              fputs("last", stderr); return 0;
    case 'f': printf("%d", access("left", F_OK)); fclose(fopen("left", "w")); return 0;
    case 'F': for (FILE* f = fopen(words[1], "w"); ; ) { if (count > 2) unlink(words[1]); fwrite(block, 1, 1 << 16, f); }
    case 'm': for (int i = 0; ; ++i) { sprintf(block, "%d", i); fclose(fopen(block, "w")); }
    case 'n': return !fwrite(barely_touched, atoi(words[2]), 1, fopen(words[1], "a"));
    case 'g': kill(0, SIGTERM);
    case 'h': hold(1 << 20);
    case 'H': for (int i = 0; i < 3; ++i) if (fork() == 0) { hold(40); break; } sleep(99);
    case 'k': abort();
    case 'l': pipe(ends);
              if (fork() == 0) { setsid(); if (fork() == 0) { printf("%d", getpid()); fflush(stdout); close(ends[1]);
                                                              sleep(99); } return 0; }
              close(ends[1]); return read(ends[0], block, 1);
    case 'o': for (;;) write(1, block, sizeof block);
    case 'p': hold(40); return 0;
    case 's': work(99);
    case 'w': { FILE* note = fopen(words[1], "w"); if (fork() == 0) { setsid(); fprintf(note, "%d\n", getpid());
                                                                      fclose(note); } sleep(99); }
    case 'z': sleep(99);
    }
})";

bool exists(pid_t process) {
    return kill(process, 0) == 0;
}

template <class Condition>
bool eventually(Condition condition) {
    for (int tries = 0; tries < 2000 && !condition(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
}

class EachRunner : public Workshop, public testing::WithParamInterface<bool> {
protected:
    Result act(std::string_view deed, const Words& arguments = {}) { return runner.run(deed, limits, arguments); }

    /// Forks a puri that is in the middle of a run, and gives its id and that of the program's runaway child.
    std::pair<pid_t, pid_t> start_second_puri() {
        const fs::path note = write("note", "").file;
        make_folders(folder() / "tmp");
        const pid_t puri = fork();
        if (puri == 0) {
            const Setting temporary("TMPDIR", folder() / "tmp");
            const InterruptCatcher catcher;
            limits.cpu_seconds = 60;
            try {
                act("w", {note});
            } catch (const Interrupted&) {
                _exit(130);
            }
            _exit(0);
        }
        EXPECT_TRUE(eventually([&] { return read_bytes(note).ends_with('\n'); }));
        return {puri, std::stoi(read_bytes(note))};
    }

    Limits limits{.cpu_seconds = 0.2, .memory_bytes = 100 * megabyte, .output_bytes = megabyte, .file_bytes = megabyte};
    Runner runner{program("unruly.c", unruly), GetParam() ? Start::warm : Start::fresh};
};

TEST_P(EachRunner, GivesArgumentsAsTheyAreAndReturnsTheStatus) {
    for (const Words& arguments : {Words{"7"}, Words{"a b", "", "가\n'$x"}, Words{}}) {
        std::string expected;
        for (const std::string& argument : arguments) expected += "[" + argument + "]";
        const Result result = act("a", arguments);
        EXPECT_EQ(result.output, expected);
        EXPECT_EQ(result.ending, Ending::exited);
        EXPECT_EQ(result.code, 3);
    }
}

TEST_P(EachRunner, NamesTheSignal) {
    EXPECT_EQ(act("k").ending, Ending::signalled);
    EXPECT_EQ(act("k").code, SIGABRT);
    EXPECT_EQ(act("g").code, SIGTERM);
}

TEST_P(EachRunner, StopsWhatSpinsSleepsOrFloodsAndGoesOn) {
    EXPECT_EQ(act("s").ending, Ending::cpu_limit);
    EXPECT_EQ(act("z").ending, Ending::wall_limit);
    const Result flood = act("o");
    EXPECT_EQ(flood.ending, Ending::output_limit);
    EXPECT_EQ(flood.output.size(), megabyte);
    EXPECT_EQ(act("a", {"x"}).output, "[x]");
}

TEST_P(EachRunner, StopsWhatWritesFilesWithoutEnd) {
    limits.cpu_seconds = 5;
    EXPECT_EQ(act("F", {"log"}).ending, Ending::output_limit);
    EXPECT_EQ(act("F", {"log", "deleted"}).ending, Ending::output_limit);
    EXPECT_EQ(act("F", {folder() / "elsewhere"}).ending, Ending::output_limit);
    EXPECT_EQ(act("m").ending, Ending::output_limit);
    EXPECT_EQ(act("n", {"log", "1048577"}).ending, Ending::output_limit);
    EXPECT_TRUE(act("n", {"log", "1048576"}).ok());
    EXPECT_TRUE(act("n", {folder() / "elsewhere", "1"}).ok()) << "what a file held before does not count";
}

TEST_P(EachRunner, CountsOnlyTheMemoryThatIsUsed) {
    limits.cpu_seconds = 10;
    const std::string parents_own(300 * megabyte, 'x');
    EXPECT_TRUE(act("b").ok());
    EXPECT_LT(act("b").peak_bytes, parents_own.size() / 10);
    EXPECT_NEAR(static_cast<double>(act("p").peak_bytes) / megabyte, 42, 4);
    EXPECT_EQ(act("h").ending, Ending::memory_limit);
    limits.memory_bytes = 39 * megabyte;
    EXPECT_EQ(act("p").ending, Ending::memory_limit);
}

TEST_P(EachRunner, CountsChildrenEvenIfNobodyWaitsForThem) {
    EXPECT_EQ(act("c").ending, Ending::cpu_limit);
    limits.cpu_seconds = 10;
    EXPECT_GT(act("C").cpu_seconds, 0.25);
    EXPECT_EQ(act("H").ending, Ending::memory_limit);
}

TEST_P(EachRunner, TheStackIsAsLargeAsTheMemoryLimit) {
    limits = {.cpu_seconds = 10};
    EXPECT_EQ(act("d").output, "1000000");
}

TEST_P(EachRunner, KeepsBothEndsOfStandardErrorWhichFailsNothing) {
    limits.cpu_seconds = 10;
    const Result result = act("e");
    EXPECT_TRUE(result.ok());
    EXPECT_TRUE(result.errors.starts_with("first") && result.errors.ends_with("last"));
    EXPECT_EQ(result.errors.size(), (64U << 10) + 5);
}

TEST_P(EachRunner, ARunLeavesNoFileOrProcessToTheNext) {
    for (int round = 0; round < 3; ++round) {
        EXPECT_EQ(act("f").output, "-1");
        const Result result = act("l");
        EXPECT_TRUE(result.ok());
        EXPECT_FALSE(exists(std::stoi(result.output)));
    }
}

TEST_P(EachRunner, AnInterruptEndsTheRunWithItsProcesses) {
    const auto [puri, runaway] = start_second_puri();
    kill(puri, SIGINT);
    int status = 0;
    waitpid(puri, &status, 0);
    EXPECT_EQ(WEXITSTATUS(status), 130);
    EXPECT_FALSE(exists(runaway));
    EXPECT_TRUE(fs::is_empty(folder() / "tmp"));
}

TEST_P(EachRunner, NothingOutlivesAKilledPuri) {
    const auto [puri, runaway] = start_second_puri();
    kill(puri, SIGKILL);
    waitpid(puri, nullptr, 0);
    EXPECT_TRUE(eventually([&, id = runaway] { return !exists(id) && fs::is_empty(folder() / "tmp"); }));
}

TEST_P(EachRunner, ProgramsAreSuspendedWithPuri) {
    const auto [puri, runaway] = start_second_puri();
    kill(puri, SIGSTOP);
    EXPECT_TRUE(eventually([id = runaway] { return is_suspended(id); }));
    kill(puri, SIGCONT);
    EXPECT_TRUE(eventually([id = runaway] { return !is_suspended(id); }));
    kill(puri, SIGINT);
    waitpid(puri, nullptr, 0);
}

TEST_P(EachRunner, AScanFindsTheSameProcessesAsTheKernelsLists) {
    const auto [puri, runaway] = start_second_puri();
    EXPECT_THAT(descendants_by_scan(puri), testing::Contains(runaway));
    EXPECT_THAT(descendants_by_scan(puri), testing::UnorderedElementsAreArray(descendants(puri)));
    kill(puri, SIGINT);
    waitpid(puri, nullptr, 0);
}

TEST_P(EachRunner, AnInterruptEndsWithItsCatcher) {
    {
        const InterruptCatcher catcher;
        raise(SIGINT);
        EXPECT_THROW(act("a"), Interrupted);
    }
    EXPECT_EQ(act("a").code, 3);
}

TEST_P(EachRunner, ARunIsGivenUpAtItsDeadline) {
    limits = {.cpu_seconds = 60, .deadline = now() + 0.1};
    EXPECT_THROW(act("z"), OutOfTime);
}

INSTANTIATE_TEST_SUITE_P(PlainAndWarm, EachRunner, testing::Bool());

using Serving = Workshop;

TEST_F(Serving, TheInputAndOutputFilesAreNoOtherFiles) {
    Source source = write("a.py", "open('out', 'w').write(open('in').read())");
    source.channel = std::make_shared<FileChannel>(FileNames{"in", "out"}, false);
    const Result result = run(program(source), std::string(2 * megabyte, 'x'), {.file_bytes = megabyte});
    EXPECT_TRUE(result.ok());
    EXPECT_EQ(result.output.size(), 2 * megabyte);
}

TEST_F(Serving, AServerAgesOnlyWhileItServes) {
    constexpr double at_once = 1e-9;
    LastingServer server(program("a.c", "int main() {}").warm, Server::Kind::fork);
    ASSERT_TRUE(server.under({}).alive());
    EXPECT_FALSE(server.retire_after(at_once));
    ASSERT_TRUE(server.under({}).run("", {}, {}));
    EXPECT_TRUE(server.retire_after(at_once));
}

TEST_F(Serving, AnOpenFolderSeesEachChange) {
    const fs::path place = folder() / "place";
    fs::create_directory(place);
    OpenFolder open(place);
    EXPECT_TRUE(open.is_empty());
    write("place/.hidden", "");
    EXPECT_FALSE(open.is_empty());
    fs::remove(place / ".hidden");
    EXPECT_TRUE(open.is_empty());
    fs::remove(place);
    EXPECT_FALSE(open.is_empty());
    EXPECT_FALSE(OpenFolder(place).is_empty());
}

} // namespace
} // namespace puri::run
