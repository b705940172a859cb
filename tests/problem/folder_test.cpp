#include "judge/trusted.hpp"
#include "problem/folder.hpp"
#include "process/scratch.hpp"

#include <gmock/gmock.h>

namespace puri::problem {
namespace {

using judge::Comparison;
using judge::JudgeProgram;
using testing::ElementsAre;
using testing::IsEmpty;

class Folder : public testing::Test {
protected:
    void write(const fs::path& name, std::string_view content = "") const {
        make_folders((root / name).parent_path());
        fs::remove(root / name);
        write_new_file(root / name, content);
    }

    void touch(std::initializer_list<const char*> names) const {
        for (const char* name : names) write(name);
    }

    /// The error's first line, without the scratch folder's path.
    std::string refusal() const {
        try {
            read_folder(root);
        } catch (const Error& error) {
            const std::string text = describe(error).en;
            return text.substr(0, text.find('\n')).substr(root.native().size());
        }
        return "no error";
    }

    run::ScratchFolder scratch;
    fs::path root = scratch.path();
};

std::vector<std::string> tests_of(const judge::Problem& problem) {
    std::vector<std::string> tests;
    tests.reserve(problem.tests.size());
    for (const judge::Test& test : problem.tests)
        tests.push_back((test.sample ? "*" : "") + test.name +
                        (test.answer ? ' ' + std::get<fs::path>(*test.answer).filename().native() : ""));
    return tests;
}

std::vector<std::string> names_of(const std::vector<run::Source>& sources) {
    std::vector<std::string> names(sources.size());
    std::ranges::transform(sources, names.begin(), [](const run::Source& source) { return source.file.filename(); });
    return names;
}

TEST_F(Folder, OwnLayout) {
    touch({"ref.py", "ref.cpp", "ref.exe", "gen.py", "test/10.in", "test/2.IN", "test/2.OUT", "test/sample-1.in",
           "test/sample-1.ans"});
    write("input.spec", "n:1..9");
    write("problem.yaml",
          "\xEF\xBB\xBFversion: 1\r\ntitle: 두 수\r\ntime_limit: 0.5\r\nmemory_limit: 64\r\ntolerance: 1e-6\r\n");
    const auto problem = read_folder(root);
    EXPECT_THAT(tests_of(problem), ElementsAre("*test/sample-1.in sample-1.ans", "test/2.IN 2.OUT", "test/10.in"));
    EXPECT_THAT(names_of(problem.references), ElementsAre("ref.cpp", "ref.py"));
    EXPECT_THAT(names_of(problem.generators), ElementsAre("gen.py"));
    EXPECT_EQ(problem.title.ko, "두 수");
    EXPECT_EQ(problem.limits.cpu_seconds, 0.5);
    EXPECT_EQ(problem.limits.memory_bytes, 64 * run::megabyte);
    EXPECT_EQ(std::get<Comparison>(problem.checking).relative_tolerance, 1e-6);
    EXPECT_EQ(problem.spec->text, "n:1..9");
}

TEST_F(Folder, OtherPairsOfNamesAreTests) {
    touch({"in_1.txt", "out_1.txt", "Input2.TXT", "Output2.TXT", "expected2.txt", "input/input03.txt",
           "output/output03.txt", "samples/sample-4.in.txt", "samples/sample-4.ans.txt", "Tests/05", "Tests/05.a",
           "input/6.in", "output/6.out"});
    const auto problem = read_folder(root);
    EXPECT_THAT(tests_of(problem), testing::UnorderedElementsAre("in_1.txt out_1.txt", "Input2.TXT expected2.txt",
                                                                 "input/input03.txt output03.txt",
                                                                 "*samples/sample-4.in.txt sample-4.ans.txt",
                                                                 "Tests/05 05.a", "input/6.in 6.out"));
    EXPECT_THAT(problem.ignored, ElementsAre(root / "Output2.TXT"));
}

TEST_F(Folder, ATestThatIsNamedAfterASourceIsItsOwn) {
    touch({"A.py", "A_2.py", "B.py", "A_input0.txt", "A_output0.txt", "B_input0.txt", "B_output0.txt", "test/A-1.in",
           "test/A-1.out", "test/A_2-1.in", "test/A_2-1.out"});
    const auto tests_for = [&](const char* source) { return tests_of(read_folder(root, run::Source{root / source})); };
    EXPECT_THAT(tests_for("A.py"), ElementsAre("test/A-1.in A-1.out", "A_input0.txt A_output0.txt"));
    EXPECT_THAT(tests_for("B.py"), ElementsAre("B_input0.txt B_output0.txt"));
    EXPECT_THAT(read_folder(root, run::Source{root / "B.py"}).ignored, IsEmpty());
}

TEST_F(Folder, SourcesOfOneProblemShareTheirSavedTests) {
    touch({"first.py", "second.py", "ref.py", "test/first-1.in", "test/first-1.out"});
    EXPECT_THAT(tests_of(read_folder(root, run::Source{root / "second.py"})),
                ElementsAre("test/first-1.in first-1.out"));
}

TEST_F(Folder, ASampleNeedsNoNumber) {
    touch({"sample_input.txt", "sample_output.txt"});
    EXPECT_THAT(tests_of(read_folder(root)), ElementsAre("*sample_input.txt sample_output.txt"));
}

TEST_F(Folder, WhatOnlyLooksLikeAPartIsNamed) {
    touch({"b_input1.txt", "b_output1.txt", "brute.py", "input.txt", "main.cpp", "my.spec", "notes.txt", "output.txt",
           "test/deep/1.in"});
    const auto problem = read_folder(root);
    EXPECT_THAT(problem.tests, IsEmpty());
    EXPECT_THAT(problem.ignored,
                ElementsAre(root / "b_input1.txt", root / "b_output1.txt", root / "brute.py", root / "input.txt",
                            root / "my.spec", root / "output.txt", root / "test/deep/1.in"));
}

TEST_F(Folder, EachJudgeGivesItsOwnAllowance) {
    const auto limits = [&](const char* folder, const char* language) {
        const auto problem = read_folder(root / folder);
        const auto given =
            judge::allowance_for(problem, run::language_of({.language = language})).added_to(problem.limits);
        return fmt::format("{} s {} MB", given.cpu_seconds, given.memory_bytes / run::megabyte);
    };
    write("testcase/boj/1/metadata.yaml", "timeLimitMs: 1000\n");
    write("testcase/boj/10989/metadata.yaml", "timeLimitMs: 5000\nmemoryLimitMb: 8\n");
    write("copy/metadata.yaml", "timeLimitMs: 1000\nexternalLink: https://www.acmicpc.net/problem/2957\n");
    write("testcase/koi/2020/1/metadata.yaml", "timeLimitMs: 1000\n");
    write("kattis/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1, time_resolution: 0.5}\n");
    EXPECT_EQ(limits("testcase/boj/1", "python"), "5 s 544 MB");
    EXPECT_EQ(limits("testcase/boj/1", "pypy"), "5 s 640 MB");
    EXPECT_EQ(limits("testcase/boj/1", "go"), "3 s 768 MB");
    EXPECT_EQ(limits("testcase/boj/10989", "java"), "11 s 512 MB");
    EXPECT_EQ(limits("testcase/boj/10989", "cpp"), "5 s 8 MB");
    EXPECT_EQ(limits("copy", "java"), "5 s 528 MB");
    EXPECT_EQ(limits("testcase/koi/2020/1", "java"), "1 s 256 MB");
    EXPECT_EQ(limits("kattis", "python"), "1 s 2048 MB");
    EXPECT_EQ(read_folder(root / "kattis").time_resolution, 0.5);
}

TEST_F(Folder, OtherThingsAreNotTakenForAProblem) {
    touch({"Makefile.in", "a.in", "correct.cpp", "metadata.json", "project/test/1.in", "project/test/1.out"});
    write("a.out", "\177ELF");
    const auto problem = read_folder(root);
    EXPECT_THAT(tests_of(problem), IsEmpty());
    EXPECT_THAT(problem.references, IsEmpty());
}

TEST_F(Folder, BadSettingsAreNamed) {
    write("problem.yaml", "timelimit: 2\n");
    EXPECT_EQ(refusal(), "/problem.yaml:1:1: unknown key \"timelimit\"");
    write("problem.yaml", "memory_limit: 256MB\n");
    EXPECT_EQ(refusal(), "/problem.yaml:1:15: memory_limit is \"256MB\", expected a whole number from 1 to 1048576");
    write("problem.yaml", "novelty: 1\nversion: 2\n");
    EXPECT_EQ(refusal(), "/problem.yaml:2:10: this puri reads version 1 of problem.yaml");
}

TEST_F(Folder, TestcaseAc) {
    touch({"third_party/testlib/testlib.h", "p/correct_a.py", "p/correct_b.cpp", "p/rejected.cpp", "p/generator_1.cpp",
           "p/validator.cpp", "p/checker.cpp", "p/sample_1.in", "p/sample_1.out", "p/testcase_1.in.txt",
           "p/testcase_1.out.txt", "p/testcase_2.txt", "p/singlegen_1.py", "p/singlegen_1.py.out"});
    write("p/metadata.yaml", "timeLimitMs: 2500\nmemoryLimitMb: 128\ncodes:\n  correct_b.cpp: cpp14\n");
    const auto problem = read_folder(root / "p");
    EXPECT_THAT(tests_of(problem), ElementsAre("*sample_1.in sample_1.out", "singlegen_1.py singlegen_1.py.out",
                                               "testcase_1.in.txt testcase_1.out.txt", "testcase_2.txt"));
    EXPECT_THAT(names_of(problem.references), ElementsAre("correct_b.cpp", "correct_a.py"));
    EXPECT_THAT(problem.references[0].flags, ElementsAre("-std=gnu++14"));
    EXPECT_THAT(problem.validators.at(0).source.include_paths,
                ElementsAre(fs::canonical(root / "third_party/testlib")));
    EXPECT_EQ(std::get<JudgeProgram>(problem.checking).source.file, root / "p/checker.cpp");
    EXPECT_EQ(problem.limits.cpu_seconds, 2.5);
}

TEST_F(Folder, TestcaseAcWithNoInputOrTimeLimit) {
    write("metadata.yaml", "timeLimitMs: 0\noutputOnly: true\n");
    const auto problem = read_folder(root);
    ASSERT_EQ(problem.tests.size(), 1);
    EXPECT_EQ(std::get<judge::Content>(problem.tests[0].input), judge::Content(std::string()));
    EXPECT_EQ(problem.limits.cpu_seconds, 2);
    EXPECT_EQ(std::get<Comparison>(problem.checking).unit, Comparison::Unit::spaces_as_line_breaks);
}

TEST_F(Folder, LegacyKattis) {
    touch({"data/secret/big/1.in", "data/secret/big/1.ans", "data/sample/1.in", "data/sample/1.ans",
           "input_validators/a.ctd", "input_validators/v/v.cpp", "input_validators/v/v.h", "submissions/accepted/a.hs",
           "submissions/accepted/b.py", "submissions/accepted/c.cc", "submissions/accepted/c.cc.bin"});
    write("submissions/accepted/old.py", "#!/usr/bin/env python2\n");
    write("problem.yaml", "validator_flags: float_absolute_tolerance 1e-8\n");
    write("data/secret/big/testdata.yaml", "output_validator_flags: case_sensitive\n");
    const auto problem = read_folder(root);
    EXPECT_THAT(tests_of(problem), ElementsAre("*sample/1.in 1.ans", "secret/big/1.in 1.ans"));
    EXPECT_THAT(names_of(problem.references), ElementsAre("c.cc", "b.py", "a.hs"));
    EXPECT_EQ(problem.time_multiplier, 5);
    EXPECT_EQ(problem.limits.memory_bytes, 2048 * run::megabyte);
    EXPECT_TRUE(std::get<Comparison>(problem.checking).ignore_case);
    EXPECT_FALSE(problem.tests[0].checking);
    const auto& strict = std::get<Comparison>(problem.tests[1].checking.value());
    EXPECT_FALSE(strict.ignore_case);
    EXPECT_EQ(strict.absolute_tolerance, 1e-8);
    EXPECT_EQ(problem.validators.at(0).source.file, root / "input_validators/v/v.cpp");
    EXPECT_EQ(problem.warnings.at(0).arguments.at(0).en,
              "a.ctd: it is not one source file in a language that puri runs");
}

TEST_F(Folder, Kattis2025) {
    touch({"data/secret/1.in", "output_validator/check.py", "input_validators/v.py"});
    write("problem.yaml",
          "problem_format_version: 2025-09\nname: {en: Sum, ko: 합}\nlimits: {time_limit: 3, memory: 512}\n");
    write("data/secret/test_group.yaml", "output_validator_args: [a b]\ninput_validator_args: {v: [--max, '9']}\n");
    write("data/secret/1.yaml", "output_validator_args: [c]\n");
    const auto problem = read_folder(root);
    EXPECT_EQ(problem.title, (Message{"Sum", "합"}));
    EXPECT_EQ(problem.limits.cpu_seconds, 3);
    EXPECT_FALSE(problem.time_multiplier);
    EXPECT_EQ(std::get<JudgeProgram>(problem.checking).convention, judge::Convention::kattis);
    EXPECT_THAT(std::get<JudgeProgram>(problem.checking).arguments, ElementsAre("a b"));
    EXPECT_THAT(std::get<JudgeProgram>(problem.tests.at(0).checking.value()).arguments, ElementsAre("c"));
    EXPECT_THAT(problem.validators.at(0).arguments, ElementsAre("--max", "9"));
}

TEST_F(Folder, AKattisPackageNeedsNoData) {
    write("problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n");
    EXPECT_EQ(refusal(), ": puri cannot judge scoring problems");
}

TEST_F(Folder, WhatCannotBeJudgedIsRefusedByName) {
    write("data/sample/1.in");
    for (const auto& [settings, words] : std::map<std::string, std::string>{
             {"validation: custom interactive", ": cannot use the output validator: it is missing"},
             {"type: [pass-fail, multi-pass]", ": puri cannot judge multi-pass problems"},
             {"type: scoring", ": puri cannot judge scoring problems"},
             {"validation: custom", ": cannot use the output validator: it is missing"},
             {"validator_flags: float_tolerance", "/problem.yaml:1:18: float_tolerance needs a number after it"},
             {"validator_flags: loose", "/problem.yaml:1:18: unknown comparison flag \"loose\""}}) {
        write("problem.yaml", settings);
        EXPECT_EQ(refusal(), words);
    }
}

} // namespace
} // namespace puri::problem
