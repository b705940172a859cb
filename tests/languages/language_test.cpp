#include "workshop.hpp"

#include "languages/built_in.hpp"

namespace puri::run {
namespace {

class Settings : public Workshop {
protected:
    std::vector<Language> read(const std::string& text) { return read_languages(write("settings.yaml", text).file); }

    std::string first_line_of_error(const std::string& text) {
        const std::string error = error_of([&] { read(text); });
        return error.substr(0, error.find('\n'));
    }
};

TEST_F(Settings, ARowChangesOnlyWhatItNames) {
    const auto table = read("version: 1\nlanguages:\n  cpp:\n    flags: -std=c++20 -DLOCAL\n");
    EXPECT_EQ(table.size(), 8U);
    EXPECT_EQ(table[0].flags, (Words{"-std=c++20", "-DLOCAL"}));
    EXPECT_EQ(table[0].compile[0], "g++");
}

TEST_F(Settings, ANewLanguageMayBeLikeAnotherAndComesFirst) {
    const auto table = read("languages:\n  pypy:\n    like: python\n    run: pypy3 {source}\n"
                            "    allowance: {time_factor: 2}\n");
    EXPECT_EQ(table[0].name, "pypy");
    EXPECT_EQ(table[0].family, &python_family());
    EXPECT_EQ(table[0].extensions[0], ".py");
    EXPECT_EQ(table[0].allowance.time_factor, 2);
    EXPECT_EQ(table[0].allowance.extra_seconds, 2);
}

TEST_F(Settings, MistakesAreNamedWithTheirPlace) {
    EXPECT_EQ(first_line_of_error("version: 2\n"), "settings.yaml:1:10: these settings are for a newer puri");
    EXPECT_EQ(first_line_of_error("languages:\n  c++:\n    flags: -g\n"),
              "settings.yaml:2:3: the new language c++ needs `extensions` and `run`, or `like`");
    EXPECT_EQ(first_line_of_error("languages:\n  a:\n    like: pyton\n"), "settings.yaml:3:11: unknown language pyton");
    EXPECT_EQ(first_line_of_error("languages:\n  c:\n    run: x {file}\n"),
              "settings.yaml:3:10: unknown placeholder {file}");
    EXPECT_EQ(first_line_of_error("languages:\n  c:\n    environment: A\n"),
              "settings.yaml:3:18: expected NAME=value, found A");
}

TEST(Java, NamesComeFromTheCode) {
    const auto names = [](std::string_view text) {
        Job job{.text = std::string(text)};
        java_family().prepare(job);
        return job.copy_name + " " + job.main_class;
    };
    EXPECT_EQ(names("// public class No\nclass A { Class<?> c = A.class; static void main(String[] w) {} }"),
              "Main.java A");
    EXPECT_EQ(names("package a . b; class T { void main() {} } public final class P { static void main(S w) {} }"),
              "P.java a.b.P");
    EXPECT_EQ(names("public class P { static class Q { int record; static void main(S w) {} } }"), "P.java P$Q");
    EXPECT_EQ(names("record R() {} void main() { IO.println(1); }"), "Main.java Main");
    EXPECT_EQ(names("public class P { String s = \"void main(\"; }"), "P.java ");
}

} // namespace
} // namespace puri::run
