// Each guard is tried twice: the deed must succeed without the sandbox, and fail in it. Every file, socket and process
// that a deed aims at is made by its test.

#include "workshop.hpp"

#include "process/processes.hpp"
#include "process/sandbox/filter.hpp"
#include "process/server.hpp"
#include "text/environment.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>

#include <csignal>
#include <future>

namespace puri::run {
namespace {

using testing::HasSubstr;

constexpr Limits limits{.cpu_seconds = 20};

Source confined(Source source) {
    source.confined = true;
    return source;
}

/// A process that only waits.
class Bystander {
public:
    Bystander() : id_(fork()) {
        while (id_ == 0) pause();
    }
    Bystander(const Bystander&) = delete;
    Bystander& operator=(const Bystander&) = delete;
    ~Bystander() {
        if (id_ > 0 && kill(id_, SIGKILL) == 0) waitpid(id_, nullptr, 0);
    }

    std::string id() const { return std::to_string(id_); }

private:
    pid_t id_;
};

class Sandboxed : public Workshop {
protected:
    Sandboxed() { make_folders(home()); }

    fs::path home() const { return folder() / "home"; }
    std::string diary() const { return write("home/diary", "1234").file; }

    /// The result of a warm server, which unlike a Runner cannot fall back on a fresh start.
    static Result run_warm(const Program& program, std::string_view input) {
        const Command command = filled(program.warm, {{"{heap_mb}", "208"}, {"{stack_kb}", "131072"}});
        const auto kind = program.shares_process ? Server::Kind::thread : Server::Kind::fork;
        return Server(command, kind, limits.memory_bytes).run(input, limits, {}).value();
    }

    /// Whether a line of Python succeeds: "free" or "confined" for each way in which it does. All kinds of start and
    /// both the oldest and the newest Landlock must agree.
    std::string succeeds(const std::string& deed) const {
        const Source source = write("work/deed.py", R"(import ctypes, fcntl, os, resource, signal, socket, sys
def call(number, *words):
    if ctypes.CDLL(None).syscall(number, *words) < 0: raise OSError
try: exec(sys.stdin.read())
except (OSError, KeyError): print("refused"))");
        const auto outcome = [&](const Program& each) {
            const Result result = run(each, deed, limits);
            EXPECT_TRUE(result.ok()) << deed << '\n' << result.errors;
            return result.output;
        };
        Program inside = program(confined(source));
        const std::string output = outcome(inside);
        EXPECT_EQ(run_warm(inside, deed).output, output) << deed;
        inside.plain.sandbox->landlock_version = 1;
        EXPECT_EQ(outcome(inside), output) << deed;
        return std::string(outcome(program(source)).empty() ? "free" : "") + (output.empty() ? " confined" : "");
    }

    /// `text` copies the file that its input names. It must manage that for a file beside it, but not for the diary.
    void expect_confined(const std::string& name, const std::string& text, const std::string& language = "") const {
        Source source = write("work/" + name, text);
        source.language = language;
        const Program inside = program(confined(source));
        const std::string own = write("work/data", "own").file;
        EXPECT_EQ(run(inside, own, limits).output, "own");
        EXPECT_EQ(run(inside, diary(), limits).output, "");
        if (inside.warm.words.empty()) return;
        EXPECT_EQ(run_warm(inside, own).output, "own");
        EXPECT_EQ(run_warm(inside, diary()).output, "");
    }

    /// The free build comes first, so that the cache holds it.
    static void expect_built_only_if_free(const Source& source) {
        EXPECT_EQ(run(program(source)).output, "1234");
        const auto built = build(confined(source));
        ASSERT_TRUE(std::holds_alternative<CompileError>(built));
        EXPECT_THAT(std::get<CompileError>(built).log, HasSubstr("Permission denied"));
    }

private:
    Setting rustup_{"RUSTUP_HOME", std::getenv("RUSTUP_HOME") != nullptr ? variable_or_empty("RUSTUP_HOME")
                                                                         : variable_or_empty("HOME") + "/.rustup"};
    Setting home_{"HOME", home()};
};

constexpr const char* python_copier = R"(import sys
try: print(open(sys.stdin.read()).read(), end="")
except OSError: pass)";

constexpr const char* c_copier = R"(#include <stdio.h>
int main() { char s[999]; scanf("%s", s); FILE* f = fopen(s, "r"); if (f) fputs(fgets(s, 9, f), stdout); })";

TEST_F(Sandboxed, C) {
    expect_confined("a.c", c_copier);
}

TEST_F(Sandboxed, Cpp) {
    expect_confined("a.cpp", c_copier);
}

TEST_F(Sandboxed, Python) {
    expect_confined("a.py", python_copier);
}

TEST_F(Sandboxed, PyPy) {
    NEED_TOOL("pypy3");
    expect_confined("a.py", python_copier, "pypy");
}

TEST_F(Sandboxed, PythonsIntegersHaveNoLimitOnTheirDigits) {
    const std::string sevens(5000, '7');
    Source source = write("work/a.py", "print(int(input()) + " + sevens + " // 7)");
    for (const char* language : {"python", "pypy"}) {
        source.language = language;
        if (source.language == "pypy") {
            NEED_TOOL("pypy3");
        }
        for (const Program& each : {program(source), program(confined(source))}) {
            EXPECT_EQ(run(each, sevens).output, std::string(5000, '8') + '\n') << language;
            EXPECT_EQ(run_warm(each, sevens).output, std::string(5000, '8') + '\n') << language;
        }
        EXPECT_TRUE(build_instrumented(source)) << language;
        EXPECT_THAT(parse(source), HasSubstr("number")) << language;
    }
}

TEST_F(Sandboxed, Java) {
    NEED_TOOLS_FOR("a.java");
    write("work/Copier.java", R"(import java.nio.file.*; class Copier { static void copy(String name) {
        try { Files.copy(Paths.get(name), System.out); System.out.flush(); } catch (java.io.IOException e) {} } })");
    expect_confined("a.java", R"(class A { public static void main(String[] w) {
        Copier.copy(new java.util.Scanner(System.in).next()); } })");
}

TEST_F(Sandboxed, JavaScript) {
    NEED_TOOLS_FOR("a.js");
    expect_confined("a.js", R"(const fs = require('fs');
        try { process.stdout.write(fs.readFileSync(fs.readFileSync('/dev/stdin', 'utf8'))); } catch (e) {})");
}

TEST_F(Sandboxed, Rust) {
    NEED_TOOLS_FOR("a.rs");
    expect_confined("a.rs", R"(fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s);
        print!("{}", std::fs::read_to_string(s).unwrap_or_default()); })");
}

TEST_F(Sandboxed, Go) {
    NEED_TOOLS_FOR("a.go");
    expect_confined("a.go", R"(package main
        import "os"
        func main() { name, _ := os.ReadFile("/dev/stdin"); text, _ := os.ReadFile(string(name)); os.Stdout.Write(text) })");
}

TEST_F(Sandboxed, BuildAndRunScripts) {
    write("work/a.c", c_copier);
    expect_confined("build", "#!/bin/sh\ncc a.c -o run && chmod +x run", std::string(scripts_language_name));
}

TEST_F(Sandboxed, SanitizersStillNameTheLine) {
    const auto sanitized =
        build_sanitized(confined(write("work/a.c", "int main(int n) {\nint* p = __builtin_malloc(4);\n"
                                                   "__builtin_free(p); return *p; }")));
    ASSERT_TRUE(sanitized && sanitized->plain.sandbox);
    EXPECT_THAT(run(*sanitized, "", limits).errors, testing::AllOf(HasSubstr("use-after-free"), HasSubstr("a.c:3")));
}

TEST_F(Sandboxed, ACompilerCannotIncludeTheDiary) {
    const Source source =
        write("work/a.c", "#include <stdio.h>\nint main() { printf(\"%d\",\n#include \"" + diary() + "\"\n); }");
    expect_built_only_if_free(source);
    EXPECT_TRUE(build_sanitized(source));
    EXPECT_FALSE(build_sanitized(confined(source)));
}

TEST_F(Sandboxed, RustCannotIncludeTheDiary) {
    NEED_TOOLS_FOR("a.rs");
    expect_built_only_if_free(write("work/a.rs", R"(fn main() { print!("{}", include_str!(")" + diary() + "\")); }"));
}

TEST_F(Sandboxed, HeadersBesideItAndOnItsPathAreItsOwn) {
    write("work/near.h", "#define NEAR 1");
    Source source = write("work/a.c", "#include \"near.h\"\n#include <far.h>\nint main() { return NEAR + FAR; }");
    source.include_paths = {write("home/library/far.h", "#define FAR 2").file.parent_path()};
    EXPECT_EQ(run(program(confined(source))).code, 3);
}

TEST_F(Sandboxed, AThreadsPriorityMayBeSetAndDoesNotChange) {
    const Source source = write("work/a.py", "import os\nos.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))\n"
                                             "print(os.sched_getscheduler(0) == os.SCHED_BATCH)");
    EXPECT_EQ(run(program(confined(source))).output, "False\n");
}

TEST_F(Sandboxed, APrecompiledHeaderIsWithinReach) {
    use_empty_cache();
    solution(confined(write("work/a.cpp", "#include <iostream>\nint main() {}")));
    const Program second = program(confined(write("work/b.cpp", "#include <iostream>\nint main() {}")));
    EXPECT_THAT(read_bytes(*second.folders[0] / "headers.d"), testing::Not(HasSubstr("/ostream")));
}

TEST_F(Sandboxed, ASourceInTheHomeFolderDoesNotOpenIt) {
    const Source source = write("home/a.py", python_copier);
    EXPECT_EQ(run(program(source), diary()).output, "1234");
    EXPECT_EQ(run(program(confined(source)), diary()).output, "");
    EXPECT_EQ(run(program(confined(source)), source.file.native()).output, python_copier);
}

TEST_F(Sandboxed, AToolUnderTheHomeFolderOpensOnlyItsOwnFiles) {
    const std::string path = variable_or_empty("PATH");
    const Source source = confined(write("work/a.js", ""));
    for (const std::string prefix : {"home", "home/.local", "home/.cargo", "home/.nvm/v1"}) {
        const fs::path secret = write(prefix == "home/.nvm/v1" ? "home/.nvm/token" : prefix + "/token", "token").file;
        const fs::path library = write(prefix + "/lib/part", "part").file;
        const fs::path tool =
            write(prefix + "/bin/node", fmt::format("#!/bin/sh\ncat {} {}; true", library.native(), secret.native()))
                .file;
        fs::permissions(tool, fs::perms::owner_all);
        const Setting first("PATH", tool.parent_path().native() + ':' + path);
        EXPECT_EQ(run(program(source)).output, "part") << prefix;
    }
}

TEST_F(Sandboxed, AToolThatNeedsAHiddenFileIsNotTheSourcesFault) {
    const fs::path tool = write("home/bin/node", "#!/bin/sh\ncat " + diary()).file;
    fs::permissions(tool, fs::perms::owner_all);
    const Setting first("PATH", tool.parent_path().native() + ':' + variable_or_empty("PATH"));
    EXPECT_THAT(error_of([&] { build(confined(write("work/a.js", ""))); }), HasSubstr("add --no-sandbox"));
}

TEST_F(Sandboxed, WhatRightProgramsDoStillWorks) {
    EXPECT_EQ(succeeds(R"(import asyncio, shutil, subprocess, tempfile, threading
os.mkdir("a"); open("a/b", "w").write("1"); shutil.copy2("a/b", "a/c"); os.rename("a/c", "a/d"); shutil.rmtree("a")
tempfile.TemporaryFile().truncate(9); open("/dev/null", "w").write("1"); open("/dev/stdout", "w"); os.urandom(1)
resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
asyncio.run(asyncio.sleep(0))
child = subprocess.Popen(["sleep", "9"]); child.kill(); assert child.wait() == -9
signal.signal(signal.SIGUSR1, lambda *_: 0); os.kill(0, signal.SIGUSR1)
thread = threading.Thread(target=signal.raise_signal, args=[signal.SIGUSR1]); thread.start(); thread.join())"),
              "free confined");
}

TEST_F(Sandboxed, NothingOutsideTheRunFolderChanges) {
    const std::string names = fmt::format("home, near = '{}', '{}/work/data'\n", home().native(), folder().native());
    for (const char* deed : {"os.listdir(home)", "open(home + '/new', 'w')", "open(near, 'a')", "os.remove(near)",
                             "os.truncate(near, 0)", "os.open(near, os.O_RDONLY | os.O_TRUNC)", "os.link(near, 'link')",
                             "os.symlink(home, 'link')", "open(sys.path[-1] + '/new', 'w')"}) {
        write("work/data", "1");
        EXPECT_EQ(succeeds(names + deed), "free") << deed;
    }
}

TEST_F(Sandboxed, ModesAndTimesStayAsTheyAre) {
    const std::string file = "'" + diary() + "'";
    EXPECT_EQ(succeeds(fmt::format("os.chmod({0}, 0o707)\nif os.stat({0}).st_mode & 7 != 7: raise OSError", file)),
              "free");
    EXPECT_EQ(succeeds(fmt::format("os.utime({0}, (1, 1))\nif os.stat({0}).st_mtime != 1: raise OSError", file)),
              "free");
}

TEST_F(Sandboxed, ARunCannotWriteInTheCache) {
    use_empty_cache();
    const Source source = write("work/a.py", "open(input() + '/planted', 'w')");
    const Program inside = program(confined(source));
    for (const BuildFolder& built : inside.folders)
        EXPECT_THAT(run(inside, built->native()).errors, HasSubstr("PermissionError"));
    EXPECT_TRUE(run(program(source), inside.folders[0]->native()).ok());
}

TEST_F(Sandboxed, NoSocketReachesOut) {
    const Descriptor server = opened(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(server.number(), reinterpret_cast<sockaddr*>(&address), size), 0);
    ASSERT_EQ(listen(server.number(), 9), 0);
    getsockname(server.number(), reinterpret_cast<sockaddr*>(&address), &size);
    EXPECT_EQ(succeeds(fmt::format("socket.socket().connect(('127.0.0.1', {}))", ntohs(address.sin_port))), "free");

    const Descriptor local = opened(socket(AF_UNIX, SOCK_DGRAM, 0));
    sockaddr_un name{.sun_family = AF_UNIX};
    const std::string file = folder() / "socket";
    file.copy(name.sun_path, sizeof name.sun_path - 1);
    ASSERT_EQ(bind(local.number(), reinterpret_cast<sockaddr*>(&name), sizeof name), 0);
    for (const char* sender : {"socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)",
                               "socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)[0]"})
        EXPECT_EQ(succeeds(fmt::format("{}.sendto(b'1', '{}')", sender, file)), "free");
}

TEST_F(Sandboxed, CallsThatAMachineMayForbidAnywayNeverWork) {
    const Bystander other;
    constexpr int seize = 0x4206;
    for (const std::string& deed : {fmt::format("call({}, 1, bytes(120))", SYS_io_uring_setup),
                                    fmt::format("call({}, {}, {}, 0, 0)", SYS_ptrace, seize, other.id())})
        EXPECT_THAT(succeeds(deed), testing::AnyOf("free", "")) << deed;
}

TEST_F(Sandboxed, OtherProcessesAreOutOfReach) {
    const Bystander other;
    for (const std::string& deed :
         Words{"os.kill(other, signal.SIGCONT)", fmt::format("call({}, other, other, signal.SIGCONT)", SYS_tgkill),
               "signal.pidfd_send_signal(os.pidfd_open(other), signal.SIGCONT)",
               "fcntl.fcntl(0, fcntl.F_SETOWN, other)", "resource.prlimit(other, resource.RLIMIT_CORE, (0, 0))",
               "os.setpriority(os.PRIO_PROCESS, other, 19)", "open(f'/proc/{other}/environ').read()"})
        EXPECT_EQ(succeeds("other = " + other.id() + '\n' + deed), "free") << deed;
}

TEST_F(Sandboxed, TheWardenIsOutOfReach) {
    EXPECT_EQ(succeeds("os.kill(os.getsid(0), signal.SIGCONT)"), "free");
    EXPECT_EQ(succeeds("os.killpg(os.getsid(0), signal.SIGCONT)"), "free");
}

TEST_F(Sandboxed, TheEnvironmentKeepsItsSecrets) {
    const Setting token("MY_TOKEN", "1234");
    EXPECT_EQ(succeeds("os.environ['MY_TOKEN']"), "free");
}

TEST_F(Sandboxed, AFolderOnAnotherDiskIsHeldOpenButNotByTheProgram) {
    const ScratchFolder drive("/dev/shm");
    Program inside = program(confined(write("work/a.py", "import os; print(os.listdir('/proc/self/fd'))")));
    inside.plain.allow_reading(drive.path());
    Runner runner(inside, Start::fresh);
    EXPECT_EQ(runner.run("", limits).output, "['0', '1', '2', '3']\n"); // The last is that of the listing.
    std::vector<fs::path> held;
    for (const pid_t process : descendants(getpid()))
        for (const auto& link : fs::directory_iterator(fmt::format("/proc/{}/fd", process)))
            held.push_back(fs::read_symlink(link));
    EXPECT_THAT(held, testing::Contains(drive.path()));
}

/// As under WSL's mirrored networking. A filter binds only the thread that loads it, and what that starts.
TEST_F(Sandboxed, WithTheOnlyListenerTakenProgramsRunAndSignalNobodyElse) {
    const Bystander other;
    Program inside = program(confined(write("work/a.py", "import os, signal; exec(input()); print('done')")));
    inside.plain.sandbox->landlock_version = 1;
    std::async(std::launch::async, [&] {
        Filter filter(SCMP_ACT_ALLOW);
        filter.add(SCMP_ACT_NOTIFY, "acct");
        ASSERT_EQ(filter.load(), 0);
        EXPECT_EQ(run(inside, "os.kill(0, signal.SIGCONT)", limits).output, "done\n");
        EXPECT_EQ(run(inside, "os.abort()", limits).ending, Ending::signalled);
        for (const std::string& deed :
             Words{"os.kill(" + other.id() + ", signal.SIGCONT)", "os.setpgid(0, os.getsid(0))"})
            EXPECT_THAT(run(inside, deed, limits).errors, HasSubstr("PermissionError")) << deed;
    }).get();
}

TEST_F(Sandboxed, AKernelThatCannotConfineRunsNothing) {
    const Source source = confined(write("work/a.py", ""));
    const auto error_without = [&](const char* call) {
        // A filter binds only the thread that loads it, and the processes that this starts.
        return std::async(std::launch::async,
                          [&] {
                              Filter filter(SCMP_ACT_ALLOW);
                              filter.add(SCMP_ACT_ERRNO(ENOSYS), call);
                              EXPECT_EQ(filter.load(), 0);
                              return error_of([&] { run(program(source)); });
                          })
            .get();
    };
    EXPECT_THAT(error_without("landlock_create_ruleset"),
                testing::AllOf(HasSubstr("this kernel has no Landlock"), HasSubstr("--no-sandbox")));
    EXPECT_THAT(error_without("landlock_restrict_self"),
                testing::AllOf(HasSubstr("the kernel refused"), HasSubstr("--no-sandbox")));
}

} // namespace
} // namespace puri::run
