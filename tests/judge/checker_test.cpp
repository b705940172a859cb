#include "workshop.hpp"

#include "judge/bounds.hpp"
#include "judge/checker.hpp"
#include "judge/test_data.hpp"
#include "judge/validator.hpp"

namespace puri::judge {
namespace {

class Programs : public run::Workshop {
protected:
    JudgeProgram python(const std::string& code, Convention convention = Convention::testlib) const {
        fs::remove(file);
        write_new_file(file, "import sys\n" + code + '\n');
        return {{file}, convention};
    }

    /// The first line of what the checker's failure is called, after its path.
    std::string failure_of(const JudgeProgram& checker) const {
        try {
            Checker(checker).check("", "", "");
        } catch (const Error& error) {
            const std::string& text = error.cause.en;
            return text.substr(0, text.find('\n')).substr(("the checker " + file.native()).size());
        }
        return "no error";
    }

    fs::path file = folder() / "program.py";
};

TEST_F(Programs, ATestlibCheckerGetsInputOutputAnswer) {
    Checker first(python("a, b, c = (int(open(name).read()) for name in sys.argv[1:])\n"
                         "if a + b != c: sys.exit(f'{a} + {b} is not {c}\\x1b')"));
    Checker checker = first;
    EXPECT_TRUE(checker.check("1", "5", "4").accepted);
    const Decision decision = checker.check("1", "5", "6");
    EXPECT_FALSE(decision.accepted);
    EXPECT_EQ(decision.words, "1 + 6 is not 5\\x1b");
}

TEST_F(Programs, AKattisValidatorGetsTheOutputOnStandardInput) {
    JudgeProgram program =
        python("if input() == open(sys.argv[2]).read() + sys.argv[4]: sys.exit(42)\n"
               "with open(sys.argv[3] + 'judgemessage.txt', 'a') as out: out.write('no')\nsys.exit(43)",
               Convention::kattis);
    program.arguments = {"!"};
    Checker checker(program);
    EXPECT_TRUE(checker.check("in", "hi", "hi!").accepted);
    for (int round = 0; round < 2; ++round) EXPECT_EQ(checker.check("in", "hi", "hi").words, "no");
}

TEST_F(Programs, AConfinedCheckerReadsItsFilesAndWritesOnlyFeedback) {
    JudgeProgram program = python("try: open(sys.argv[1], 'w'); sys.exit(42)\nexcept OSError: pass\n"
                                  "with open(sys.argv[3] + 'judgemessage.txt', 'w') as out:\n"
                                  "    out.write(open(sys.argv[1]).read() + open(sys.argv[2]).read())\nsys.exit(43)",
                                  Convention::kattis);
    EXPECT_TRUE(Checker(program).check("in", "hi", "").accepted);
    program.source.confined = true;
    Checker checker(program);
    for (int round = 0; round < 3; ++round) EXPECT_EQ(checker.check("in", "hi", "").words, "inhi");
    EXPECT_EQ(Checker(checker).check("a", "b", "").words, "ab");
}

TEST_F(Programs, ACheckersOwnFailureIsNoVerdict) {
    EXPECT_EQ(failure_of(python("sys.exit(3)")), " failed: it exited with status 3");
    EXPECT_EQ(failure_of(python("1 / 0")), " failed: it exited with status 1");
    EXPECT_EQ(failure_of(python("pass", Convention::kattis)), " failed: it exited with status 0");
    EXPECT_TRUE(failure_of(python("print 1")).starts_with(" does not build: SyntaxError"));
}

TEST_F(Programs, AValidatorSaysWhy) {
    Validator validator(python("assert int(input()) < 5, 'too big'\nsys.exit(42)", Convention::kattis));
    EXPECT_EQ(validator.check("4\n").kind, Validity::Kind::valid);
    const Validity validity = validator.check("5\n");
    EXPECT_EQ(validity.kind, Validity::Kind::invalid);
    EXPECT_EQ(validity.why.en, "program.py: AssertionError: too big");
}

TEST_F(Programs, OnlyAKattisValidatorRejectsByStatusZero) {
    EXPECT_EQ(Validator(python("pass")).check("").kind, Validity::Kind::valid);
    EXPECT_EQ(Validator(python("pass", Convention::kattis)).check("").kind, Validity::Kind::invalid);
}

TEST_F(Programs, Python2CannotRunRatherThanRejects) {
    const Validity validity = Validator(python("raw_input()")).check("1\n");
    EXPECT_EQ(validity.kind, Validity::Kind::cannot_run);
    EXPECT_EQ(validity.why.en, "program.py: NameError: name 'raw_input' is not defined");
}

TEST(Bounds, ATestlibRefusalGivesThemAway) {
    const auto most = [](const std::string& range) {
        const auto bound = bound_in("FAIL Integer parameter [name=K] equals to 0, violates the range " + range);
        return bound ? fmt::format("{} {}", bound->name, bound->most) : "none";
    };
    EXPECT_EQ(most("[1, 1234] (stdin, line 1)"), "K 1234");
    EXPECT_EQ(most("[-10^9, 10^9]"), "K 1000000000");
    EXPECT_EQ(most("[1, 2*10^5]"), "K 200000");
    EXPECT_EQ(most("[1, 10^99]"), "none");
    EXPECT_EQ(most("[0.5, 1.5]"), "none");
}

TEST_F(Programs, TestsAreLoadedAsAJudgeHandsThemOver) {
    write_new_file(folder() / "1.in", "\xEF\xBB\xBF"
                                      "1\r\n\r\na\rb");
    EXPECT_EQ(input_of({.input = Content(folder() / "1.in")}), "1\n\na\nb\n");
    EXPECT_EQ(input_of({.input = python("print(7)").source}), "7\n");
    EXPECT_THROW(input_of({.input = python("sys.exit(1)").source}), Error);
    EXPECT_EQ(answer_of({}), std::nullopt);
}

} // namespace
} // namespace puri::judge
