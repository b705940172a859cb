#include "workshop.hpp"

#include "languages/family.hpp"

#include <future>

namespace puri::run {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Sample {
    std::string extension;
    std::string comment; ///< How one starts.
    std::string sum;
    std::string broken; ///< On its line 2.
};

void PrintTo(const Sample& sample, std::ostream* out) {
    *out << sample.extension;
}

const std::vector<Sample> samples{
    {"c", "//", "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n",
     "int main() {\n  return nothing;\n}\n"},
    {"cpp", "//", "#include <cstdio>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }\n",
     "int main() {\n  return nothing;\n}\n"},
    {"py", "#", "print(sum(map(int, input().split())))\n", "print(1)\nprint(1 +)\n"},
    {"java", "//",
     "package a.b;\nclass Other {}\npublic class Sum { public static void main(String[] w) {\n"
     "var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }\n",
     "class A {\n int x = nothing;\n}\n"},
    {"js", "//", "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ');\nconsole.log(+a + +b);\n",
     "let a;\nlet = = 1;\n"},
    {"rs", "//",
     "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\n"
     "println!(\"{}\", s.split_whitespace().map(|w| w.parse::<i32>().unwrap()).sum::<i32>()); }\n",
     "fn main() {\n nothing();\n}\n"},
    {"go", "//", "package main\nimport \"fmt\"\nfunc main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }\n",
     "package main\nfunc main() { nothing() }\n"},
};

class EachLanguage : public Workshop, public testing::WithParamInterface<Sample> {
    void SetUp() override { NEED_TOOLS_FOR("a." + GetParam().extension); }
};

TEST_P(EachLanguage, RunsAFileAsAKoreanWindowsEditorSavesIt) {
    std::string text = GetParam().comment + " \xc7\xd5\xb0\xe8\n" + GetParam().sum;
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; at += 2) text.insert(at, "\r");
    const Result result =
        run(program("내 \"풀이\" $HOME/-1000 it's {build}_test." + GetParam().extension, text), "3 4\n");
    EXPECT_EQ(result.output, "7\n") << result.errors;
    EXPECT_TRUE(result.ok());
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator(folder()), {}), 2) << "nothing is written beside it";
}

TEST_P(EachLanguage, RunsAFileWithAByteOrderMark) {
    std::string utf16 = "\xff\xfe";
    for (const char letter : GetParam().sum) utf16 += {letter, '\0'};
    for (const std::string& text : {"\xef\xbb\xbf" + GetParam().sum, utf16})
        EXPECT_EQ(run(program("a." + GetParam().extension, text), "3 4\n").output, "7\n");
}

TEST_P(EachLanguage, ACompileErrorNamesTheUsersFileAndLine) {
    const Source source = write("my file." + GetParam().extension, GetParam().broken);
    const std::string log = std::get<CompileError>(build(source)).log;
    const std::string place = source.file.native() + (GetParam().extension == "py" ? "\", line 2" : ":2");
    EXPECT_THAT(log, HasSubstr(place));
    EXPECT_THAT(log, Not(HasSubstr("builds-1")));
    EXPECT_THAT(log, Not(HasSubstr("../")));
}

INSTANTIATE_TEST_SUITE_P(Build, EachLanguage, testing::ValuesIn(samples));

using Build = Workshop;

TEST_F(Build, OldAndNewCppBothCompile) {
    const std::string head = "#include <cstdio>\n#include <cstddef>\n#include <iterator>\nusing namespace std;\n";
    EXPECT_EQ(run(program("old.cpp", head + "int size = 14; int main() { printf(\"%d\", size); }")).output, "14");
    EXPECT_EQ(run(program("new.cpp", head + "int main() { if consteval {} printf(\"%zu\", 23uz); }")).output, "23");
    Source chosen = write("chosen.cpp", head + "int main() { printf(\"%ld\", __cplusplus); }");
    chosen.flags = {"-std=c++11"};
    EXPECT_EQ(run(program(chosen)).output, "201103");
}

TEST_F(Build, AChangedHeaderIsCompiledAgain) {
    Source source = write("a.c", "#include <stdio.h>\n#include \"near.h\"\nint main() { printf(\"%d\", N); }");
    source.include_paths = {folder() / "lib"};
    write("near.h", "#include <far.h>\n");
    write("lib/far.h", "#define N 1\n");
    const Program first = program(source);
    EXPECT_EQ(program(source).plain.words, first.plain.words);
    write("lib/far.h", "#define N 2\n");
    EXPECT_EQ(run(program(source)).output, "2");
    EXPECT_EQ(run(first).output, "1");
}

TEST_F(Build, ANewHeaderThatHidesAnotherIsSeen) {
    Source source = write("a.c", "#include \"n.h\"\nint main() { return N; }");
    source.include_paths = {folder() / "lib"};
    write("lib/n.h", "#define N 1\n");
    EXPECT_EQ(run(program(source)).code, 1);
    write("n.h", "#define N 2\n");
    EXPECT_EQ(run(program(source)).code, 2);
}

TEST_F(Build, ASnapshotIsBuiltWhateverTheFileHoldsByThen) {
    const Source source = with_snapshot(write("a.c", "int main() { return 1; }"));
    write("a.c", "int main() { return 2; }");
    EXPECT_EQ(run(program(source)).code, 1);
}

TEST_F(Build, OldCStillCompiles) {
    EXPECT_EQ(run(program("a.c", "n; main() { int* p = 0L + n; printf(\"%d\", n); return; }")).output, "0");
}

/// The wrapper has the defaults of GCC 15 on Arm.
TEST_F(Build, AnotherCompilersDefaultsChangeNoResult) {
    const std::string script = fmt::format(R"(#!/bin/sh
        case "$*" in *_GLIBCXX_NO_ASSERTIONS*) ;; *-O0*) set -- -D_GLIBCXX_ASSERTIONS "$@" ;; esac
        exec {} -funsigned-char "$@")",
                                           find_tool("g++")->native());
    fs::permissions(write("bin/g++", script).file, fs::perms::owner_all);
    const Setting path("PATH", (folder() / "bin:").native() + std::getenv("PATH"));
    const Source source = write("a.cpp", "#ifdef _GLIBCXX_ASSERTIONS\n#error\n#endif\n"
                                         "static_assert(char(200) == -56);\nint main() {}");
    EXPECT_TRUE(std::holds_alternative<Program>(build(source)));
    EXPECT_TRUE(std::holds_alternative<Program>(build_rewritten(source)));
    EXPECT_TRUE(build_instrumented(source));
}

TEST_F(Build, AHeaderNamedByAMacroIsNeverStale) {
    const Source source = write("a.c", "#define H \"n.h\"\n#include H\nint main() { return N; }");
    for (const int n : {1, 2}) {
        write("n.h", fmt::format("#define N {}\n", n));
        EXPECT_EQ(run(program(source)).code, n);
    }
}

TEST_F(Build, PythonImportsItsNeighboursWhichHideNothing) {
    write("mine.py", "N = 5\n");
    write("heapq.py", "raise SystemExit('hidden')\n");
    const Program importer = program("a.py", "import heapq, mine\nprint(mine.N)\n");
    EXPECT_EQ(run(importer).output, "5\n");
    EXPECT_FALSE(fs::exists(folder() / "__pycache__"));
}

TEST_F(Build, WhatIsMissingIsNamed) {
    const Setting settings("XDG_CONFIG_HOME", folder());
    EXPECT_EQ(error_of([&] { build({folder() / "absent.c"}); }), "cannot read absent.c: no such file or folder");
    EXPECT_EQ(error_of([&] { build(write("a.txt", "")); }),
              "a.txt: its extension names no language that puri knows\n"
              "hint: use one of .c .cpp .py .java .js .rs .go, or add a language to puri/settings.yaml");
    const Setting path("PATH", folder());

    EXPECT_FALSE(can_build({"a.java"}));
    EXPECT_EQ(error_of([&] { build(write("a.java", "")); }),
              "a.java needs javac, which is not installed or not on PATH\n"
              "hint: on Debian or Ubuntu: sudo apt install default-jdk");
}

TEST_F(Build, ABrokenCompilerIsNotBlamedOnTheSource) {
    fs::permissions(write("rustc", "#!/bin/sh\necho no toolchain >&2\nexit 1\n").file, fs::perms::owner_all);
    const Setting path("PATH", folder());
    EXPECT_EQ(error_of([&] { build(write("a.rs", "fn main() {}")); }),
              "rustc does not work:\n    no toolchain\n"
              "hint: check its installation, and any flags in puri's settings.yaml");
    write("rustc", "#!/bin/sh\necho a.rs: No space left on device >&2\nexit 1\n");
    EXPECT_THAT(error_of([&] { build(write("a.rs", "fn main() {}")); }), testing::EndsWith(": the disk is full"));
}

TEST_F(Build, ASourceWithoutMainIsACompileError) {
    EXPECT_THAT(std::get<CompileError>(build(write("a.c", "int mian() {}"))).log,
                HasSubstr("undefined reference to `main'"));
    NEED_TOOLS_FOR("a.java");
    EXPECT_EQ(local(std::get<CompileError>(build(write("a.java", "class A {}"))).log),
              "a.java: error: no class has `public static void main(String[] args)`\n");
}

TEST_F(Build, ManyAtOnceInAnEmptyCacheAllWork) {
    use_empty_cache();
    const Source source = write("a.c", "int main() { return 7; }");
    std::vector<std::future<int>> builds(4);
    for (auto& each : builds) each = std::async(std::launch::async, [&] { return run(program(source)).code; });
    for (auto& each : builds) EXPECT_EQ(each.get(), 7);
}

std::size_t precompiled_headers() {
    return std::ranges::count_if(fs::recursive_directory_iterator(Cache::usual_folder()),
                                 [](const auto& file) { return file.path().extension() == ".gch"; });
}

TEST_F(Build, ThePrecompiledHeaderIsMadeOnceAndChangesNoResult) {
    use_empty_cache();
    const std::string header = "#include <bits/stdc++.h>\n";
    program("reference.cpp", "#include <iostream>\nint main() {}");
    EXPECT_EQ(precompiled_headers(), 0);
    EXPECT_EQ(run(solution(write("a.cpp", header + "int main() { std::cout << 1; }"))).output, "1");
    EXPECT_EQ(precompiled_headers(), 1);
    Source with_macro = write("a.cpp", header + header + "int main() { std::cout << TWO; }");
    with_macro.macros = {"TWO=2"};
    EXPECT_EQ(run(solution(with_macro)).output, "2");
    EXPECT_EQ(run(program("a.cpp", "#define NDEBUG\n" + header + "int main() { assert(false); }")).ending,
              Ending::exited);
    EXPECT_EQ(precompiled_headers(), 1);
}

TEST_F(Build, APrecompiledIostreamMayComeFirstOrLater) {
    use_empty_cache();
    const std::string main = "#include <iostream>\nint main() { std::cout << 1; }";
    for (const std::string before :
         {"", "// Another text.\n", "#include <vector>\n", "#define endl '\\n'\n#undef endl\n"})
        EXPECT_EQ(run(solution(write("a.cpp", before + main))).output, "1");
    EXPECT_EQ(precompiled_headers(), 1);
}

TEST_F(Build, ALaterStandardGetsItsHeaderOnlyOnceASourceNeedsIt) {
    use_empty_cache();
    const Source broken = with_snapshot(write("a.cpp", "#include <iostream>\nint main() { nothing; }"));
    EXPECT_TRUE(std::holds_alternative<CompileError>(build(broken)));
    EXPECT_EQ(precompiled_headers(), 1);
    solution(write("a.cpp", "#include <iostream>\nint main() { return std::string().starts_with('a'); }"));
    EXPECT_EQ(precompiled_headers(), 2);
}

TEST_F(Build, ASourcesOwnStandardsGoBeforeTheUsersFlag) {
    Source source = write("a.cpp", "int main() { return __cplusplus / 100 % 100; }");
    source.flags = {"-std=c++11"};
    EXPECT_EQ(run(program(source)).code, 11);
    source.standards = {"-std=gnu++17"};
    EXPECT_EQ(run(program(source)).code, 17);
}

TEST_F(Build, AnArchivesProgramGetsTheHeadersThatOlderCompilersImplied) {
    Source source = write("a.cpp", "int main() { std::pair<uint64_t, int> p{7, 0}; return p.first; }");
    EXPECT_TRUE(std::holds_alternative<CompileError>(build(source)));
    source.one_of_many = true;
    EXPECT_EQ(run(program(source)).code, 7);
}

TEST_F(Build, AMissingBoostIsNamedWithItsPackage) {
    const Source source = write("a.cpp", "#include <boost/absent.hpp>");
    EXPECT_THAT(language_of(source).family->library_advice(std::get<CompileError>(build(source)).log).en,
                HasSubstr("apt install libboost-dev"));
}

TEST_F(Build, ACompileErrorNamesTheUsersFileThoughTheCacheIsBehindALink) {
    NEED_TOOLS_FOR("a.js");
    make_folders(folder() / "real");
    fs::create_directory_symlink(folder() / "real", folder() / "link");
    const Setting cache("XDG_CACHE_HOME", folder() / "link");
    EXPECT_THAT(local(std::get<CompileError>(build(write("a.js", "let = = 1;"))).log), testing::StartsWith("a.js:1"));
}

} // namespace
} // namespace puri::run
