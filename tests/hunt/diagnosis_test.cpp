#include "../run/workshop.hpp"

#include "hunt/diagnosis.hpp"

namespace puri::hunt {
namespace {

using run::Words;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

Words in_english(const std::vector<Message>& messages) {
    Words texts;
    for (const Message& message : messages) texts.push_back(message.en);
    return texts;
}

class Diagnosis : public run::Workshop {
protected:
    Words of_build(const std::string& name, const std::string& text) const {
        const run::Source source = write(name, text);
        return in_english(diagnose_build(source, std::get<run::CompileError>(run::build(source))));
    }

    Words of_crash(const std::string& name, const std::string& text) const {
        const run::Program built = program(name, text);
        return in_english(diagnose_crash(built, run(built, {}, limits)));
    }

    static std::string of_sanitizer(const run::Program& built, const Words& inputs) {
        const auto finding = sanitize(built, inputs, {.memory_bytes = 64 * run::megabyte});
        return finding ? fmt::format("input {}, {}", finding->input, finding->message.en) : "nothing";
    }

    run::Limits limits{.cpu_seconds = 10};
};

TEST_F(Diagnosis, EverythingThatABlogDidIsNamedAtOnce) {
    EXPECT_THAT(
        of_build("a.cpp", "// void main, “gets(”\n#include <cstdio>\nvoid\u00a0main() {\n\u00a0\u00a0char s[9];\n"
                          "gets(s)；\nputs(“a”);\u200b\nscanf_s(\"\");\n}\n"),
        ElementsAre(
            "line 3: a no-break space (\\u00a0), 3 in the file. It looks like a space and comes from copying a "
            "web page. Replace each with a space.",
            "line 6: a zero-width character (\\u200b), 1 in the file. It cannot be seen. Type the line again.",
            "line 6: a curly quote (“), 4 in the file. Replace each with a straight \" or '.",
            "line 5: a full-width character (；), 1 in the file. Type it again with the keyboard in half-width mode.",
            "line 3: `void main` is not standard. Write `int main`, and end it with `return 0;`.",
            "line 5: `gets` was removed from C and C++. Use `fgets(s, sizeof s, stdin)`, which keeps the line break.",
            "line 7: `scanf_s` exists only on Windows. Use `scanf`."));
}

TEST_F(Diagnosis, PastedMarkupIsNamed) {
    EXPECT_THAT(of_build("a.py", "1 a = 1\r\n2 b = 2\r\n\r\n3 print(a)\r\n"),
                ElementsAre("line 1: line numbers were pasted with the code. Remove them."));
    EXPECT_THAT(of_build("a.py", "x = 1\n>>> x\n"),
                ElementsAre("line 2: the interpreter's >>> prompts were pasted with the code. Remove them."));
    EXPECT_THAT(of_build("a.c", "```c\n#include \nint a = 1 &lt; 2;\n```\n"),
                ElementsAre(StartsWith("line 3: HTML was pasted"), StartsWith("line 1: a Markdown fence"),
                            StartsWith("line 2: #include has no header")));
}

TEST_F(Diagnosis, CommentsTextAndTablesAreNotBlamed) {
    EXPECT_THAT(of_build("a.py", "# “a”\u00a0\nprint('；', [\n1,\n2,\n3,\n] +)\n"), IsEmpty());
    EXPECT_THAT(of_build("a.c", "/* 가나 void main() */ char* s = \"gets(\u00a0\"; int main() { x; }"), IsEmpty());
}

TEST_F(Diagnosis, SignalsAndStatusesAreExplained) {
    EXPECT_THAT(of_crash("a.c", "volatile int zero;\nint main() { return 7 / zero; }"),
                ElementsAre("arithmetic error (SIGFPE): most likely an integer / or % by 0."));
    EXPECT_THAT(of_crash("a.c", "#include <assert.h>\nint main() { assert(1 > 2); }"),
                ElementsAre("line 2: assert(1 > 2) failed."));
    EXPECT_THAT(of_crash("a.c", "int main() { return 1; }"),
                ElementsAre("the exit status was 1, and any but 0 is a runtime error. Check what main returns, and "
                            "each call of exit."));
    EXPECT_THAT(of_crash("a.c", "#include <stdio.h>\nvoid main() { printf(\"abc\"); }"),
                ElementsAre("line 2: `void main` leaves the exit status to chance (here 3), and any but 0 is a runtime "
                            "error. Write `int main`, and end it with `return 0;`."));
    EXPECT_THAT(of_crash("a.cpp", "#include <string>\nint main() { return std::stoi(\"9999999999\"); }"),
                ElementsAre("std::out_of_range (stoi) was thrown and not caught. The number does not fit its type."));
    EXPECT_THAT(of_crash("a.c", "int main() {}"), IsEmpty());
}

TEST_F(Diagnosis, AForgottenFreopenIsNamed) {
    const std::string call = "\nfreopen(\"input.txt\", \"r\", stdin);\n";
    EXPECT_THAT(of_crash("a.c", "#include <stdio.h>\nint main() {" + call + "}"),
                ElementsAre("line 3: `freopen` turns away from the judge's input or output. Remove it, or put it under "
                            "`#ifndef ONLINE_JUDGE`."));
    EXPECT_THAT(of_crash("a.c", "int main() {\n#ifdef LOCAL" + call + "#endif\n}"), IsEmpty());
}

TEST_F(Diagnosis, APythonTraceIsCutToTheUsersLine) {
    EXPECT_THAT(of_crash("내 풀이.py", "import json\ndef f():\n    json.loads('')\nf()\n"),
                ElementsAre("line 3: json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)"));
    EXPECT_THAT(of_crash("a.py", "def f():\n    f()\nf()\n"),
                ElementsAre("line 2: RecursionError: maximum recursion depth exceeded. Python allows 1000 nested calls "
                            "by default. Unless the recursion is endless, call sys.setrecursionlimit(10**6) first, or "
                            "use a loop."));
    EXPECT_THAT(of_crash("a.py", "import threading\nthreading.Thread(target=lambda: {}['\\x1b']).start()\n"),
                ElementsAre("line 2: KeyError: '\\x1b'"));
}

TEST_F(Diagnosis, AJavaTraceIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.java");
    EXPECT_THAT(of_crash("a.java", "class A {\nstatic int n = new java.util.Scanner(System.in).nextInt();\n"
                                   "public static void main(String[] w) {} }"),
                ElementsAre("line 2: NoSuchElementException. The program reads more than the input holds, or takes "
                            "from something empty."));
}

TEST_F(Diagnosis, AJavaScriptTraceIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.js");
    EXPECT_THAT(of_crash("a.js", "const a = [];\nconsole.log(a[0][0]);\n"),
                ElementsAre("line 2: TypeError: Cannot read properties of undefined (reading '0'). A value is missing: "
                            "it was never set, or the input had ended."));
}

TEST_F(Diagnosis, ARustPanicIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.rs");
    EXPECT_THAT(of_crash("a.rs", "fn main() {\npanic!(\"no way\");\n}"), ElementsAre("line 2: no way"));
}

TEST_F(Diagnosis, AGoPanicIsCutToTheUsersLine) {
    NEED_TOOLS_FOR("a.go");
    EXPECT_THAT(of_crash("a.go", "package main\nvar zero int\nfunc main() { println(1 / zero) }"),
                ElementsAre("line 3: panic: runtime error: integer divide by zero. A divisor is 0."));
}

TEST_F(Diagnosis, TheSanitizersNameTheLineAndTheCause) {
    const run::Program faulty = program("a b.cpp", R"(#include <cstdio>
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
            return n == 'x'; })");
    EXPECT_EQ(of_sanitizer(faulty, {"-", "x"}), "nothing");
    EXPECT_EQ(of_sanitizer(faulty, {"-", "a", "b"}),
              "input 1, line 5: 32-bit integer overflow. Use long long, before the arithmetic is done. (signed integer "
              "overflow: 97 * 100000000 cannot be represented in type 'int')");
    EXPECT_EQ(of_sanitizer(faulty, {"b"}),
              "input 0, line 6: an index is outside its array. (index 98 out of bounds for type 'int [5]')");
    EXPECT_EQ(of_sanitizer(faulty, {"c"}), "input 0, line 7: an index is outside its vector, string or array.");
    EXPECT_EQ(of_sanitizer(faulty, {"d"}), "input 0, line 8: an element was taken from an empty container.");
    EXPECT_EQ(of_sanitizer(faulty, {"e"}), "input 0, line 9: an index is outside its array. (heap-buffer-overflow)");
    EXPECT_THAT(of_sanitizer(faulty, {"f"}), StartsWith("input 0, line 10: std::out_of_range (vector::"));
    EXPECT_THAT(of_sanitizer(faulty, {"g"}), StartsWith("input 0, line 3: stack overflow: the recursion is too deep"));
    EXPECT_EQ(of_sanitizer(program("a.py", "1 / 0"), {""}), "nothing");
}

} // namespace
} // namespace puri::hunt
