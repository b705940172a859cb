#include "workshop.hpp"

#include "hints/hints.hpp"

namespace puri::hints {
namespace {

using run::Words;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

/// Each as "LINE: code arguments (quote)".
Words told(const Notes& notes) {
    Words texts;
    for (const Note& note : notes) {
        std::string text = (note.line ? fmt::format("{}: ", *note.line) : "").append(note.row->code);
        for (const Message& argument : note.arguments) text += ' ' + argument.en;
        texts.push_back(note.quote.empty() ? text : fmt::format("{} ({})", text, note.quote));
    }
    return texts;
}

class Diagnosis : public run::Workshop {
protected:
    Words of_build(const std::string& name, const std::string& text) const {
        const run::Source source = write(name, text);
        return told(compile_error(source, std::get<run::CompileError>(run::build(source))));
    }

    Words of_crash(const std::string& name, const std::string& text) const {
        const run::Program built = program(name, text);
        return told(one_for_each_cause(ending(built, run(built, {}, limits))));
    }

    static std::string of_sanitizer(const run::Program& built, const Words& inputs) {
        const auto report = sanitize(built, inputs, {.memory_bytes = 64 * run::megabyte});
        return report.fault ? fmt::format("input {}, {}", report.input, told({*report.fault})[0]) : "nothing";
    }

    run::Limits limits{.cpu_seconds = 10};
};

TEST_F(Diagnosis, EverythingThatABlogDidIsNamedAtOnce) {
    EXPECT_THAT(of_build("a.cpp",
                         "// void main, “gets(”\n#include <cstdio>\nvoid\u00a0main() {\n\u00a0\u00a0char s[9];\n"
                         "gets(s)；\nputs(“a”);\u200b\nscanf_s(\"\");\n}\n"),
                ElementsAre("3: no-break-space \\u00a0 3", "6: zero-width \\u200b 1", "6: curly-quote “ 4",
                            "5: full-width ； 1", "3: void-main", "5: gets", "7: not-portable scanf_s scanf"));
}

TEST_F(Diagnosis, PastedMarkupIsNamed) {
    EXPECT_THAT(of_build("a.py", "1 a = 1\r\n2 b = 2\r\n\r\n3 print(a)\r\n"), ElementsAre("1: pasted-line-numbers"));
    EXPECT_THAT(of_build("a.py", "x = 1\n>>> x\n"), ElementsAre("2: pasted-prompt"));
    EXPECT_THAT(
        of_build("a.c", "```c\n#include \nint a = 1 &lt; 2;\n```\n"),
        ElementsAre(StartsWith("3: pasted-html"), StartsWith("1: pasted-fence"), StartsWith("2: empty-include")));
}

TEST_F(Diagnosis, CommentsTextAndTablesAreNotBlamed) {
    EXPECT_THAT(of_build("a.py", "# “a”\u00a0\nprint('；', [\n1,\n2,\n3,\n] +)\n"), IsEmpty());
    EXPECT_THAT(of_build("a.c", "/* 가나 void main() */ char* s = \"gets(\u00a0\"; int main() { x; }"), IsEmpty());
}

TEST_F(Diagnosis, SignalsAndStatusesAreExplained) {
    EXPECT_THAT(of_crash("a.c", "volatile int zero;\nint main() { return 7 / zero; }"),
                ElementsAre("division-by-zero"));
    EXPECT_THAT(of_crash("a.c", "#include <assert.h>\nint main() { assert(1 > 2); }"),
                ElementsAre("2: assertion-failed (1 > 2)"));
    EXPECT_THAT(of_crash("a.c", "int main() { return 1; }"), ElementsAre("exit-status 1"));
    EXPECT_THAT(of_crash("a.c", "#include <stdio.h>\nvoid main() { printf(\"abc\"); }"), ElementsAre("2: void-main"));
    EXPECT_THAT(of_crash("a.cpp", "#include <string>\nint main() { return std::stoi(\"9999999999\"); }"),
                ElementsAre("input-format (std::out_of_range: stoi)"));
    EXPECT_THAT(of_crash("a.c", "int main() {}"), IsEmpty());
}

TEST_F(Diagnosis, AForgottenFreopenIsNamed) {
    const std::string call = "\nfreopen(\"input.txt\", \"r\", stdin);\n";
    EXPECT_THAT(of_crash("a.c", "#include <stdio.h>\nint main() {" + call + "}"), ElementsAre("3: uses-files"));
    EXPECT_THAT(of_crash("a.c", "int main() {\n#ifdef LOCAL" + call + "#endif\n}"), IsEmpty());
}

TEST_F(Diagnosis, APythonTraceIsCutToTheUsersLine) {
    EXPECT_THAT(of_crash("내 풀이.py", "import json\ndef f():\n    json.loads('')\nf()\n"),
                ElementsAre("3: exception (json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0))"));
    EXPECT_THAT(of_crash("a.py", "def f():\n    f()\nf()\n"),
                ElementsAre("2: recursion-limit (RecursionError: maximum recursion depth exceeded)"));
    EXPECT_THAT(of_crash("a.py", "import threading\nthreading.Thread(target=lambda: {}['\\x1b']).start()\n"),
                ElementsAre("2: exception (KeyError: '\\x1b')"));
}

TEST_F(Diagnosis, AJavaTraceIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.java");
    EXPECT_THAT(of_crash("a.java", "class A {\nstatic int n = new java.util.Scanner(System.in).nextInt();\n"
                                   "public static void main(String[] w) {} }"),
                ElementsAre("2: nothing-left (NoSuchElementException)"));
}

TEST_F(Diagnosis, AJavaScriptTraceIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.js");
    EXPECT_THAT(of_crash("a.js", "const a = [];\nconsole.log(a[0][0]);\n"),
                ElementsAre("2: missing-value (TypeError: Cannot read properties of undefined (reading '0'))"));
}

TEST_F(Diagnosis, ARustPanicIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.rs");
    EXPECT_THAT(of_crash("a.rs", "fn main() {\npanic!(\"no way\");\n}"), ElementsAre("2: exception (no way)"));
}

TEST_F(Diagnosis, AGoPanicIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.go");
    EXPECT_THAT(of_crash("a.go", "package main\nvar zero int\nfunc main() { println(1 / zero) }"),
                ElementsAre("3: division-by-zero (panic: runtime error: integer divide by zero)"));
}

TEST_F(Diagnosis, TheSanitizersNameTheLineAndTheCause) {
    const run::Program faulty = run::build_sanitized(write("a b.cpp", R"(#include <cstdio>
        #include <vector>
        int table[5]; int endless(int n) { return endless(n + 1) + 1; }
        int main() { int n = getchar(); std::vector<int> v(3), none; int* leaked = new int[2];
            if (n == 'a') return n * 100000000;
            if (n == 'b') return table[n];
            if (n == 'c') return v[3];
            if (n == 'd') return none.back();
            if (n == 'e') return leaked[2];
            if (n == 'f') return v.at(3);
            if (n == 'g') return endless(0);
            return n == 'x'; })"))
                                    .value();
    EXPECT_EQ(of_sanitizer(faulty, {"-", "x"}), "nothing");
    EXPECT_EQ(of_sanitizer(faulty, {"-", "a", "b"}),
              "input 1, 5: int-overflow (signed integer overflow: 97 * 100000000 cannot be represented in type 'int')");
    EXPECT_EQ(of_sanitizer(faulty, {"b"}),
              "input 0, 6: index-out-of-range (index 98 out of bounds for type 'int [5]')");
    EXPECT_EQ(of_sanitizer(faulty, {"c"}), "input 0, 7: index-out-of-range");
    EXPECT_EQ(of_sanitizer(faulty, {"d"}), "input 0, 8: empty-container");
    EXPECT_EQ(of_sanitizer(faulty, {"e"}), "input 0, 9: index-out-of-range (heap-buffer-overflow)");
    EXPECT_THAT(of_sanitizer(faulty, {"f"}),
                StartsWith("input 0, 10: index-out-of-range (std::out_of_range: vector::"));
    EXPECT_THAT(of_sanitizer(faulty, {"g"}), StartsWith("input 0, 3: deep-recursion"));
    EXPECT_FALSE(run::build_sanitized(write("a.py", "1 / 0")));
}

} // namespace
} // namespace puri::hints
