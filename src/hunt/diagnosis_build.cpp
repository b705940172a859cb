// Why a source does not compile: what a web page put into it, and habits from other compilers.

#include "hunt/diagnosis.hpp"
#include "hunt/diagnosis_trace.hpp"
#include "run/code.hpp"
#include "run/tool.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <charconv>
#include <functional>

namespace puri::hunt {
namespace {

using run::Family;

constexpr auto nowhere = std::string_view::npos;

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

std::string ascii_only(std::string text) {
    std::ranges::replace_if(text, std::not_fn(is_ascii), ' ');
    return text;
}

/// The source in several forms, and the causes found in it so far.
struct Reading {
    Family family;
    std::string text;
    std::string code = run::bare_code(text, family);
    std::string plain_code = ascii_only(code); ///< So that `void main` is found with a no-break space in it.
    std::vector<std::string_view> tokens = run::tokens_of(plain_code);
    std::vector<Message> causes;

    void add(std::size_t offset, const Message& cause) {
        causes.push_back(at_line(1 + std::count(text.begin(), text.begin() + static_cast<long>(offset), '\n'), cause));
    }

    std::size_t offset_of(std::string_view part) const { return part.data() - plain_code.data(); }

    /// Adds `cause` where the words and signs of `phrase` first stand in a row.
    void add_at(std::string_view phrase, const Message& cause) {
        if (const auto found = std::ranges::search(tokens, run::tokens_of(phrase))) add(offset_of(found[0]), cause);
    }
};

/// Characters that pass for ordinary ones, as ranges from one to another.
struct Lookalike {
    std::vector<std::pair<std::string_view, std::string_view>> ranges;
    bool is_space;
    Message name;
    Message mend;

    /// The character at the start of `text`, if it is one of these. UTF-8 sorts as its code points do.
    std::string_view match(std::string_view text) const {
        for (const auto& [first, last] : ranges)
            if (const auto start = text.substr(0, first.size()); first <= start && start <= last) return start;
        return {};
    }
};

std::vector<Lookalike> lookalikes() {
    const Message to_space = say("It looks like a space and comes from copying a web page. Replace each with a space.",
                                 "웹 페이지에서 복사할 때 딸려 오는 문자입니다. 모두 보통 공백으로 바꾸세요.");
    return {
        {{{"\u00a0", "\u00a0"}, {"\u2007", "\u2007"}, {"\u202f", "\u202f"}},
         true,
         say("a no-break space", "줄 바꿈 없는 공백(no-break space)"),
         to_space},
        {{{"\u2000", "\u2006"}, {"\u2008", "\u200a"}, {"\u3000", "\u3000"}},
         true,
         say("a full-width or typesetter's space", "전각 공백 또는 조판용 공백"),
         to_space},
        {{{"\u200b", "\u200f"}, {"\u2060", "\u2060"}, {"\ufeff", "\ufeff"}, {"\u00ad", "\u00ad"}},
         false,
         say("a zero-width character", "폭이 없는 문자(zero-width)"),
         say("It cannot be seen. Type the line again.", "눈에 보이지 않는 문자입니다. 그 줄을 새로 입력하세요.")},
        {{{"\u2018", "\u201f"}, {"\u2032", "\u2033"}},
         false,
         say("a curly quote", "둥근 따옴표"),
         say("Replace each with a straight \" or '.", "모두 곧은 따옴표(\" 또는 ')로 바꾸세요.")},
        {{{"\uff01", "\uff5e"}},
         false,
         say("a full-width character", "전각 문자"),
         say("Type it again with the keyboard in half-width mode.", "반각 문자로 다시 입력하세요.")},
        {{{"\u2010", "\u2015"}, {"\u2212", "\u2212"}},
         false,
         say("a typesetter's dash", "조판용 줄표"),
         say("Replace each with a minus sign, or with two if it was --.",
             "모두 - 기호로 바꾸세요. 원래 --였을 수도 있습니다.")},
        {{{"\u00d7", "\u00d7"}, {"\u00f7", "\u00f7"}, {"\u2260", "\u2265"}},
         false,
         say("a mathematical sign", "수학 기호"),
         say("Write *, /, !=, <= or >=.", "*, /, !=, <=, >= 기호로 쓰세요.")},
        {{{"\u3131", "\u318e"}},
         false,
         say("a loose Korean letter", "한글 낱자"),
         say("It may have been typed with the keyboard set to Korean.", "한/영 전환을 하지 않고 입력한 것 같습니다.")},
    };
}

void find_lookalikes(Reading& source) {
    for (const Lookalike& kind : lookalikes()) {
        if (kind.is_space && source.family == Family::javascript) continue; // There they are spaces.
        std::size_t count = 0;
        std::size_t first = nowhere;
        for (std::size_t at = 0; at < source.text.size(); ++at) {
            if (is_ascii(source.text[at])) continue;
            if (kind.match(std::string_view(source.text).substr(at)).empty()) continue;
            ++count;
            if (source.code[at] != ' ') first = std::min(first, at);
        }
        if (first == nowhere) continue;
        const std::string shown = visible(kind.match(std::string_view(source.text).substr(first)));
        source.add(first, say("{} ({}), {} in the file. {}", "{} [{}], 파일 전체에 {}개. {}", kind.name, shown, count,
                              kind.mend));
    }
}

/// Three lines in a row that start with numbers which count up, and are not the rows of a table.
void find_line_numbers(Reading& source) {
    std::size_t run = 0;
    std::size_t start = 0;
    long previous = 0;
    for (std::string_view line : split_lines(source.plain_code)) {
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        if (line.empty()) continue;
        long number = -1;
        const char* after = std::from_chars(line.data(), line.data() + line.size(), number).ptr;
        const bool numbered = number >= 0 && !line.substr(after - line.data()).starts_with(',');
        run = !numbered ? 0 : run > 0 && number - 1 == previous ? run + 1 : 1;
        previous = number;
        if (run == 1) start = source.offset_of(line);
        if (run == 3)
            return source.add(start, say("line numbers were pasted with the code. Remove them.",
                                         "줄 번호가 코드와 함께 복사되었습니다. 줄 번호를 지우세요."));
    }
}

void find_markup(Reading& source) {
    if (const auto at = std::min({source.code.find("&lt;"), source.code.find("&gt;"), source.code.find("&amp;"),
                                  source.code.find("&quot;"), source.code.find("&nbsp;")});
        at != nowhere)
        source.add(
            at,
            say("HTML was pasted with the code. Write <, >, &, \" and a space for &lt;, &gt;, &amp;, &quot; and &nbsp;.",
                "HTML 표기가 함께 복사되었습니다. &lt;, &gt;, &amp;, &quot;, &nbsp; 대신 <, >, &, \", 공백을 쓰세요."));
    if (const auto at = ("\n" + source.text).find("\n```"); at != nowhere)
        source.add(at, say("a Markdown fence (```) was pasted with the code. Remove each such line.",
                           "마크다운의 ``` 줄이 함께 복사되었습니다. 그 줄을 모두 지우세요."));
}

void find_c_habits(Reading& source, std::string_view log) {
    source.add_at("void main(", say("`void main` is not standard. Write `int main`, and end it with `return 0;`.",
                                    "`void main`은 표준이 아닙니다. `int main`으로 바꾸고 `return 0;`으로 끝내세요."));
    source.add_at(
        "gets(",
        say("`gets` was removed from C and C++. Use `fgets(s, sizeof s, stdin)`, which keeps the line break.",
            "`gets`는 C와 C++ 표준에서 삭제되었습니다. `fgets(s, sizeof s, stdin)`을 쓰세요. 줄 바꿈 문자도 함께 읽습니다."));
    const run::Blanks foreign{{"scanf_s", "scanf"},    {"gets_s", "fgets"},    {"printf_s", "printf"},
                              {"strcpy_s", "strcpy"},  {"strcat_s", "strcat"}, {"sprintf_s", "snprintf"},
                              {"__int64", "long long"}};
    for (const auto& [theirs, ours] : foreign)
        if (!contains(source.code, "define " + theirs))
            source.add_at(theirs, say("`{}` exists only on Windows. Use `{}`.",
                                      "`{}`: Windows에만 있습니다. 대신 쓸 것: `{}`", theirs, ours));
    for (const std::string_view header : {"conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h"})
        if (const auto at = source.text.find(header); at != nowhere && contains(log, header))
            source.add(at, say("{} exists only on Windows. Remove this line.",
                               "{} 헤더는 Windows에만 있습니다. 이 줄을 지우세요.", header));
    for (const std::string_view line : split_lines(source.plain_code))
        if (split_words(line) == std::vector<std::string_view>{"#include"})
            return source.add(
                source.offset_of(line),
                say("#include has no header. A web page may have dropped the name in < >.",
                    "#include 뒤에 헤더 이름이 없습니다. 웹 페이지에서 < > 부분이 사라졌을 수 있습니다."));
}

void find_python_habits(Reading& source) {
    source.add_at(">>>", say("the interpreter's >>> prompts were pasted with the code. Remove them.",
                             "인터프리터의 >>> 표시가 함께 복사되었습니다. 모두 지우세요."));
}

/// Causes that the compiler finds, in words that a learner would not know.
void explain_log(Reading& source, std::string_view log) {
    const std::vector<Meaning> meanings{
        {"undefined reference to `main'", say("the program has no `main` function.", "`main` 함수가 없습니다.")},
        {"relocation truncated", say("the global arrays need more than 2 GB.", "전역 배열의 크기가 2 GB를 넘습니다.")},
        {"SyntaxError: f-string",
         say("before Python 3.12, the braces of an f-string can hold neither its own quote nor a backslash.",
             "Python 3.12 전에는 f-string의 중괄호 안에 바깥과 같은 따옴표나 역슬래시를 쓸 수 없습니다.")},
        {"TabError", say("the indentation mixes tabs and spaces. Use spaces only.",
                         "들여쓰기에 탭과 공백이 섞여 있습니다. 공백만 쓰세요.")},
        {"Missing parentheses in call to 'print'", say("this is Python 2. In Python 3, write print(x).",
                                                       "Python 2 문법입니다. Python 3에서는 print(x)로 씁니다.")},
        {"error: reference to ‘",
         say("one of your names is also in the standard library, which `using namespace std` brings in. Rename yours.",
             "직접 지은 이름이 `using namespace std`로 들어온 표준 라이브러리의 이름과 겹칩니다. 이름을 바꾸세요.")},
    };
    if (const Message words = meaning_of(log, meanings); !words.empty()) source.causes.push_back(words);
}

} // namespace

std::vector<Message> diagnose_build(const run::Source& source, const run::CompileError& error) {
    const run::Language& language = run::language_of(source);
    Reading reading{language.family, read_text(source.file, run::most_source_bytes)};
    find_lookalikes(reading);
    find_line_numbers(reading);
    find_markup(reading);
    if (language.is_c_or_cpp()) find_c_habits(reading, error.log);
    if (language.family == Family::python) find_python_habits(reading);
    explain_log(reading, error.log);
    return std::move(reading.causes);
}

} // namespace puri::hunt
