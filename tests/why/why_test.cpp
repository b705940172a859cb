#include "workshop.hpp"

#include "languages/family.hpp"
#include "spec/random.hpp"
#include "why/edit_runs.hpp"
#include "why/in_common.hpp"
#include "why/refusals.hpp"

namespace puri::why {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

constexpr const char* in_python = R"(n, k = map(int, input().split())  # 합
total = 0
for i in range(n):
    if i % k < 2:
        total += i * k
print(total)
)";

constexpr const char* in_c = R"(#include <stdio.h>
#define EACH(i, n) for (int i = 0; i < n; i++)
int main() {
    int n, k, total = 0; // 합
    scanf("%d %d", &n, &k);
    EACH(i, n)
        if (i % k < 2) total += i * k;
        else continue;
    printf("%d\n", total);
}
)";

constexpr const char* in_java = R"(public class Main {
    public static void main(String[] words) { // 합
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int total = 0;
        for (int i = 0; i < n; i++)
            if (i % k < 2) total += i * k;
        System.out.println(total);
    }
}
)";

class Editing : public run::Workshop {
protected:
    void open(const std::string& name, const std::string& text) {
        source = write(name, text);
        dialect = run::language_of(source).family->dialect();
        outline.emplace(text, run::parse(altered(source, text)));
        proposals = propose_edits(*outline, dialect->spelling, ingredients, [](std::size_t) { return true; });
    }

    /// The lines of each proposal, with a | between them.
    run::Words new_lines() const {
        run::Words all;
        for (const Proposal& proposal : proposals) {
            std::string lines;
            for (const NewLine& each : why::new_lines(*outline, proposal.change)) lines += '|' + each.text;
            all.push_back(lines.substr(1));
        }
        return all;
    }

    run::Runner rewritten(const std::string& text) const {
        auto built = run::build_rewritten(altered(source, text));
        if (const auto* error = std::get_if<run::CompileError>(&built)) throw std::runtime_error(error->log);
        return run::Runner(std::get<run::Program>(built));
    }

    Ingredients ingredients;
    run::Source source;
    const run::Dialect* dialect = nullptr;
    std::optional<run::Outline> outline;
    std::vector<Proposal> proposals;
};

TEST_F(Editing, EachKindOfEditIsProposedAndNoneInCommentsOrText) {
    open("a.py", "a = [1]  # x < y\nm, i = 7, 0\nif a[i - 1] < a[i - 1] * 2:\n    m = min(m, i)\n    print('m < 2')\n");
    EXPECT_THAT(new_lines(),
                IsSupersetOf({"if a[i - 1] <= a[i - 1] * 2:", "if a[i] < a[i] * 2:", "if a[m - 1] < a[i - 1] * 2:",
                              "if i > 0 and a[i - 1] < a[i - 1] * 2:", "    m = max(m, i)", "    m = min(i, m)",
                              "    m = min(m, i + 1)", "    m += min(m, i)", "", "print('m < 2')"}));
    EXPECT_THAT(new_lines(), Not(Contains(testing::AnyOf("a = [1]  # x <= y", "    print('m <= 2')"))));
}

TEST_F(Editing, TypesSizesAndMacrosOfC) {
    open("a.c", "#define MOST 500\nint a[1000];\nlong long b;\nint main() { int x = 1; b = x * x; }\n");
    EXPECT_THAT(new_lines(), IsSupersetOf({"#define MOST 5000", "int a[2000];", "long long a[1000];",
                                           "int main() { int x = 1; b = 1LL * x * x; }"}));
}

TEST_F(Editing, StatementsAreAddedAndMoved) {
    ingredients = {.words = {"Yes"}, .answers = {"Yes"}};
    open("a.py", "t = 0\nfor x in [1, 2]:\n    t += x\n    u = x\nprint('yes!')\n");
    EXPECT_THAT(new_lines(), IsSupersetOf({"    t = 0\n    t += x", "|    u = x\n    t += x", "print('Yes!')",
                                           "if t == 0: print(\"Yes\")\nelse: print('yes!')"}));
    open("a.cpp",
         "struct P { int x, y; } p;\nint n[9];\nint main() {\n    while (p.x < p.y) {\n        n[p.x]++;\n    }\n}\n");
    EXPECT_THAT(new_lines(), IsSupersetOf({"        n[p.y]++;", "        memset(n, 0, sizeof n);\n        n[p.x]++;"}));
}

TEST_F(Editing, BracketsAreAddedAndQuotesDropped) {
    open("a.py", "a, b = 1, 2\na = a + (b - 1) // b\nb = a // b * 2\nprint('b')\n");
    EXPECT_THAT(new_lines(), IsSupersetOf({"a = (a + (b - 1)) // b", "b = a // (b * 2)", "print(b)"}));
}

TEST_F(Editing, NoStatementIsPutBesideThatOfAnArrow) {
    NEED_TOOLS_FOR("Main.java");
    open("Main.java",
         "class Main { static void f(int n) {\nswitch (n) {\ncase 1 -> n++;\ndefault -> n--;\n}\nn++;\n} }\n");
    EXPECT_THAT(new_lines(), Contains("case 1 -> n--;"));
    EXPECT_THAT(new_lines(), Not(Contains(testing::HasSubstr("n--; n++;"))));
}

TEST_F(Editing, ASearchMayLackItsUndoingOrItsEnd) {
    open("a.py",
         "def go(n):\n    seen[n] = True\n    go(n + 1)\n    if n > 3:\n        print(f'{n - 1}')\n    seen.sort()\n");
    EXPECT_THAT(new_lines(),
                IsSupersetOf({"    go(n + 1)\n    seen[n] = False", "        print(f'{n - 1}')\n        exit()",
                              "        print(f'{n}')", "    seen.sort(reverse=True)"}));
}

TEST_F(Editing, ObjectsArraysAndListsOfJava) {
    NEED_TOOLS_FOR("Main.java");
    open("Main.java", "class Main { static boolean f(String a, String b, java.util.List<Long> all) {\n"
                      "int[] n = new int[2];\nfor (long x : all) n[0] += x;\nreturn a != b;\n} }\n");
    EXPECT_THAT(new_lines(), IsSupersetOf({"return !a.equals(b);", "long[] n = new long[2];",
                                           "java.util.Collections.sort(all);\nfor (long x : all) n[0] += x;"}));
}

TEST_F(Editing, NoEditUsesAVariableOutsideItsBlock) {
    open(
        "a.c",
        "int t, a[9];\nint main() {\n    for (int i = 0; i < 9; i++) {\n        t += a[i];\n        t *= 2;\n    }\n}\n");
    EXPECT_THAT(new_lines(), Contains("|    }\n    t *= 2;"));
    EXPECT_THAT(new_lines(), Not(Contains(testing::HasSubstr("}\n    t += a[i];"))));
}

TEST_F(Editing, OneFailedBuildShowsAllTheEditsThatDoNotCompile) {
    open(
        "a.cpp",
        "#define NINE 9\n#include <cstdio>\nint best = 1, a[9];\nint main() {\n    for (int i = 0; i < 9; i++) {\n"
        "        scanf(\"%d\", &a[i]);\n        if (a[i] < best) best = a[i];\n        if (a[i] == 0) best--;\n"
        "    }\n    for (int j = 1; j < NINE; j++) if (j > 0) best += a[j]; else best = 0;\n    printf(\"%d\", best);\n}\n");
    source.standards = {"-std=gnu++17"};
    std::vector<const run::Change*> changes;
    changes.reserve(proposals.size());
    for (const Proposal& each : proposals) changes.push_back(&each.change);
    const run::Switched first = dialect->switched(*outline, changes);
    const std::string log = std::get<run::CompileError>(run::build_rewritten(altered(source, first.text))).log;
    ASSERT_TRUE(drop_refused(changes, first, *outline, log, source.file.native()));

    const run::Switched second = dialect->switched(*outline, changes);
    run::Runner runner = rewritten(second.text);
    const run::Words lines = new_lines();
    const auto output_with = [&](const std::string& line) {
        const std::size_t number = std::ranges::find(lines, line) - lines.begin() + 1;
        return runner.run(run::heading_for(std::array{number}, 0) + "20 0 0 0 0 0 0 0 0", {9}).output;
    };
    EXPECT_EQ(output_with("no such line"), "-8");
    EXPECT_EQ(output_with("        else if (a[i] == 0) best--;"), "-7");
    EXPECT_EQ(output_with("int best = -1000000000, a[9];"), "-1000000008");
}

TEST_F(Editing, TheSwitchedProgramDoesWhatEachEditedOneDoes) {
    for (const auto& [name, text] : Replacements{{"a.py", in_python}, {"a.c", in_c}, {"Main.java", in_java}}) {
        NEED_TOOLS_FOR(name);
        open(name, text);
        const auto replacing = [&](std::string_view part, const std::string& other) {
            const std::size_t at = outline->text().find(part);
            return run::Edit{at, at + part.size(), other};
        };
        const auto last =
            outline->on_line(outline->line_at(outline->text().rfind("total")), run::Node::Kind::statement);
        const run::Edit doubling{last.at(0)->begin, last.at(0)->begin,
                                 name == "a.py" ? "total *= 2\n" : "total *= 2; "};
        const std::vector<run::Change> changes{{replacing("< 2", "< 3")}, {replacing("i * k", "i + k"), doubling}};
        const run::Switched switched =
            dialect->switched(*outline, std::vector<const run::Change*>{nullptr, changes.data(), &changes[1]});
        EXPECT_THAT(switched.held, testing::ElementsAre(testing::Key(2), testing::Key(3)));
        run::Runner runner = rewritten(switched.text);
        for (const auto& numbers : std::vector<std::vector<std::size_t>>{{}, {2}, {3}, {3, 2}}) {
            run::Change all;
            for (const std::size_t number : numbers) std::ranges::copy(changes[number - 2], std::back_inserter(all));
            std::ranges::sort(all);
            const run::Program alone = program(altered(source, outline->edited(outline->root(), all)));
            EXPECT_EQ(runner.run(run::heading_for(numbers, 0) + "9 4\n", {9}).output, run(alone, "9 4\n").output)
                << name;
        }
    }
}

TEST_F(Editing, ATraceTellsTheLinesThatRan) {
    open("a.c", in_c);
    run::Runner runner = rewritten(dialect->traced(*outline, 0));
    const run::Result result = runner.run(run::heading_for({}, 0) + "2 4\n", {9});
    EXPECT_EQ(result.output, "4\n");
    EXPECT_THAT(run::trace_in(result).visits, Not(Contains(testing::Key(8))));
    EXPECT_EQ(run::trace_in(runner.run(run::heading_for({}, 0) + "9 4\n", {9})).visits[8], 4);
}

TEST_F(Editing, WhatRunsWhileCompilingIsLeftAlone) {
    open("a.cpp", "struct A { constexpr A(int x) : v(x) { ++v; } int v; };\n"
                  "constexpr int twice(int x) { return 2 * x; }\nint a[twice(A(1).v)];\nint main() { return a[0]; }\n");
    const run::Result result = rewritten(dialect->traced(*outline, 0)).run(run::heading_for({}, 0), {9});
    EXPECT_THAT(run::trace_in(result).visits, testing::ElementsAre(testing::Key(4)));
}

TEST_F(Editing, AnEndlessEditEndsItself) {
    open("a.py", "while True: pass\n");
    const run::Result result = rewritten(dialect->switched(*outline, {}).text).run(run::heading_for({}, 0.01), {60});
    EXPECT_EQ(result.ending, run::Ending::signalled);
}

TEST(Refusals, AMethodThatIsTooLargeLosesTheLaterHalfOfTheChanges) {
    const run::Change change;
    std::vector<const run::Change*> changes(5, &change);
    const run::Switched switched{.held = {{1, {}}, {3, {}}, {4, {}}, {5, {}}}};
    EXPECT_TRUE(drop_refused(changes, switched, {"", ""}, "Main.java:2: error: code too large", "Main.java"));
    EXPECT_THAT(changes, testing::ElementsAre(&change, nullptr, &change, nullptr, nullptr));
}

TEST(Outline, NodesOutsideTheirParentsAreLeftOutAndDeepOnesRefused) {
    const run::Outline outline("a\r\n+ b",
                               "0 operation 0 6\n1 name 5 6 int\n1 name 5 9\n2 name 5 6\n1 name 0 1\nnoise");
    const auto& sides = outline.root().children.at(0).children;
    ASSERT_EQ(sides.size(), 2);
    EXPECT_EQ(outline.sign_between(sides[0], sides[1]), "+");
    EXPECT_EQ(outline.line(1), "a");
    std::string rows;
    for (std::size_t depth = 0; depth <= run::most_outline_depth; ++depth) rows += fmt::format("{} unary 0 1\n", depth);
    EXPECT_TRUE(run::Outline("a", rows).root().has(run::Node::Kind::unary));
    EXPECT_THROW(run::Outline("a", rows + fmt::format("{} name 0 1", run::most_outline_depth + 1)), Error);
}

TEST(InCommon, TheConditionIsInWordsAndComparesLikeWithLike) {
    const spec::Spec spec = spec::parse("j:1..9 k:1..9 n:1..9; a[n]:-5..5");
    const auto shared_by = [&](const std::function<bool(const std::string&)>& fails) {
        spec::Generator generator(spec);
        std::vector<judge::Trial> trials(300, {.expected = ""});
        std::vector<const judge::Trial*> all;
        for (judge::Trial& trial : trials) {
            trial.input = generator.generate({1, all.size()}).text;
            if (fails(trial.input)) trial.verdict = judge::Verdict::wrong_answer;
            all.push_back(&trial);
        }
        const auto note = what_failures_share(spec, all);
        return note ? note->arguments[1].en : "nothing";
    };
    EXPECT_EQ(shared_by([](const std::string& input) { return input[0] == input[2]; }), "`j` equals `k`");
    EXPECT_THAT(shared_by([](const std::string& input) { return input[2] == input[4]; }),
                Not(testing::HasSubstr("equals")));
    EXPECT_EQ(shared_by([](const std::string& input) { return std::hash<std::string>{}(input) % 3 == 0; }), "nothing");
}

} // namespace
} // namespace puri::why
