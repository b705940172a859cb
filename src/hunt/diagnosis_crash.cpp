// Why a run failed, from its signal, its exit status or its language's stack trace.

#include "hunt/diagnosis.hpp"
#include "hunt/diagnosis_trace.hpp"
#include "run/code.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

namespace puri::hunt {
namespace {

using run::Ending;
using run::Family;

constexpr auto nowhere = std::string_view::npos;

/// The part of standard error that tells of an uncaught error.
struct Trace {
    std::string_view headline;
    std::string_view frames;
};

std::string_view from(std::string_view text, std::size_t offset) {
    return text.substr(std::min(offset, text.size()));
}

/// The headline is the first line after the indented frames.
Trace python_trace(std::string_view errors) {
    const std::string_view frames = from(errors, errors.rfind("Traceback (most recent call last):"));
    const auto lines = split_lines(frames);
    for (std::size_t at = 1; at < lines.size(); ++at)
        if (!lines[at].starts_with(' ')) return {lines[at], frames};
    return {};
}

/// The deepest cause is the one to mend.
Trace java_trace(std::string_view errors) {
    std::string_view frames = from(errors, errors.find("Exception in thread \""));
    frames = from(frames, frames.find("\" ") + 2);
    if (const auto cause = frames.rfind("\nCaused by: "); cause != nowhere) frames = from(frames, cause + 12);
    for (const std::string_view package : {"java.lang.", "java.util.", "java.io."})
        if (frames.starts_with(package)) frames.remove_prefix(package.size());
    return {line_around(frames, 0), frames};
}

/// The headline is the last line before the frames.
Trace javascript_trace(std::string_view errors) {
    const auto frames = errors.find("\n    at ");
    if (frames == nowhere) return {};
    const auto name = errors.rfind("Error: ", frames);
    return {line_around(errors, name == nowhere ? frames : name), errors.substr(frames)};
}

/// Before Rust 1.73 the message stood in quotes before the place; now it is the line after it.
Trace rust_trace(std::string_view errors) {
    if (const auto at = errors.rfind("has overflowed its stack"); at != nowhere) return {"stack overflow", {}};
    const std::string_view frames = from(errors, errors.rfind("panicked at "));
    if (frames.starts_with("panicked at '")) return {frames.substr(13, frames.rfind("', ") - 13), frames};
    return {line_around(frames, frames.find('\n') + 1), frames};
}

Trace go_trace(std::string_view errors) {
    const std::string_view frames = from(errors, std::min(errors.find("panic: "), errors.find("fatal error: ")));
    return {line_around(frames, 0), frames};
}

Trace trace_in(std::string_view errors, Family family) {
    switch (family) {
    case Family::python: return python_trace(errors);
    case Family::java: return java_trace(errors);
    case Family::javascript: return javascript_trace(errors);
    case Family::rust: return rust_trace(errors);
    case Family::go: return go_trace(errors);
    default: return {};
    }
}

Message usual_mend(std::string_view headline) {
    const Message recursion = say("The recursion is too deep, or never ends.", "재귀가 너무 깊거나 끝나지 않습니다.");
    const Message index =
        say("An index is outside its array. Check the size, and counting from 0 or 1.",
            "인덱스가 배열의 범위를 벗어났습니다. 배열의 크기와, 0부터 세는지 1부터 세는지를 확인하세요.");
    const Message past_end = say("The program reads more than the input holds, or takes from something empty.",
                                 "입력이 끝난 뒤에도 읽으려 했거나, 비어 있는 곳에서 값을 꺼냈습니다.");
    const Message format = say("The input was not read as it is laid out, or a number is too large for its type.",
                               "입력을 형식과 다르게 읽었거나, 수가 자료형의 범위를 넘습니다.");
    const Message zero = say("A divisor is 0.", "0으로 나누었습니다.");
    const Message file = say("A judge has no such file. Read standard input and write standard output.",
                             "채점 환경에는 그런 파일이 없습니다. 표준 입력과 표준 출력을 쓰세요.");
    const Message missing = say("A value is missing: it was never set, or the input had ended.",
                                "값이 없습니다. 값을 넣은 적이 없거나 입력이 이미 끝났습니다.");
    const std::vector<Meaning> meanings{
        {"RecursionError",
         say("Python allows 1000 nested calls by default. Unless the recursion is endless, call sys.setrecursionlimit(10**6) first, or use a loop.",
             "Python의 기본 재귀 깊이는 1000입니다. 무한 재귀가 아니라면 맨 앞에서 sys.setrecursionlimit(10**6)을 호출하거나 반복문으로 바꾸세요.")},
        {"set_int_max_str_digits", say("Call sys.set_int_max_str_digits(0) first to allow long numbers.",
                                       "긴 수를 다루려면 맨 앞에서 sys.set_int_max_str_digits(0)을 호출하세요.")},
        {"ModuleNotFoundError",
         say("Most judges have only the standard library.", "대부분의 채점 환경에는 표준 라이브러리만 있습니다.")},
        {"StackOverflowError", recursion},
        {"call stack size", recursion},
        {"stack overflow", recursion},
        {"IndexError: pop", past_end},
        {"IndexError", index},
        {"IndexOutOfBounds", index},
        {"index out of", index},
        {"EOFError", past_end},
        {"NoSuchElement", past_end},
        {"EmptyStack", past_end},
        {"invalid literal", format},
        {"values to unpack", format},
        {"NumberFormat", format},
        {"InputMismatch", format},
        {"ParseIntError", format},
        {"ZeroDivision", zero},
        {"by zero", zero},
        {"FileNotFound", file},
        {"ENOENT", file},
        {"NullPointer", missing},
        {"of undefined", missing},
    };
    return meaning_of(headline, meanings);
}

Message explain_trace(const run::Program& program, const Trace& trace) {
    const auto lines = users_lines(program, trace.frames);
    const bool deepest_last = program.language.family == Family::python;
    Message text = verbatim(quoted(trace.headline));
    if (const Message mend = usual_mend(trace.headline); !mend.empty()) text = say("{}. {}", "{}. {}", text, mend);
    return lines.empty() ? text : at_line(deepest_last ? lines.back() : lines.front(), text);
}

Message explain_signal(int number) {
    switch (number) {
    case SIGSEGV:
    case SIGBUS:
        return say(
            "segmentation fault: the program used memory that is not its own. The usual causes are an index outside an array, an empty container, a null pointer and endless recursion.",
            "세그멘테이션 오류(segfault): 잘못된 메모리에 접근했습니다. 배열 범위 초과, 빈 컨테이너, 널 포인터, 무한 재귀가 흔한 원인입니다.");
    case SIGFPE:
        return say("arithmetic error (SIGFPE): most likely an integer / or % by 0.",
                   "산술 오류(SIGFPE): 정수를 0으로 나누었을(/ 또는 %) 가능성이 큽니다.");
    case SIGABRT:
        return say(
            "the program was aborted (SIGABRT). Unless it calls abort, a write outside an array has damaged its memory.",
            "프로그램이 중단되었습니다(SIGABRT). abort를 호출한 것이 아니라면 배열 밖에 값을 써서 메모리가 손상된 것입니다.");
    case SIGILL:
    case SIGTRAP:
        return say(
            "illegal instruction: a function may have ended without its `return`, or a `#pragma GCC target` names what this CPU lacks.",
            "잘못된 명령어: 함수가 `return` 없이 끝났거나, 이 CPU에 없는 기능을 `#pragma GCC target`으로 켰을 수 있습니다.");
    default:
        return say("the program was ended by signal {} ({}).", "시그널 {}번({})으로 종료되었습니다.", number,
                   strsignal(number));
    }
}

/// The first line of a C or C++ source that holds `phrase`, unless an #if before it may have left it out.
std::optional<std::size_t> line_with(std::string_view phrase, const run::Program& program) {
    std::error_code gone;
    if (!program.language.is_c_or_cpp() || !fs::is_regular_file(program.source.file, gone)) return std::nullopt;
    const std::string code = run::bare_code(read_text(program.source.file), program.language.family);
    const auto tokens = run::tokens_of(code);
    const auto found = std::ranges::search(tokens, run::tokens_of(phrase));
    if (found.empty()) return std::nullopt;
    const std::string_view before = std::string_view(code).substr(0, &found[0].front() - code.data());
    if (before.rfind("#if") + 1 > before.rfind("#endif") + 1) return std::nullopt;
    return 1 + std::ranges::count(before, '\n');
}

Message explain_status(const run::Program& program, int status) {
    if (const auto line = line_with("void main(", program))
        return at_line(
            line,
            say("`void main` leaves the exit status to chance (here {}), and any but 0 is a runtime error. Write `int main`, and end it with `return 0;`.",
                "`void main`은 종료 코드가 정해지지 않습니다(이번에는 {}). 0이 아니면 런타임 에러입니다. `int main`으로 바꾸고 `return 0;`으로 끝내세요.",
                status));
    return say(
        "the exit status was {}, and any but 0 is a runtime error. Check what main returns, and each call of exit.",
        "종료 코드가 0이 아니면 런타임 에러입니다(이번에는 {}). main의 반환값과 exit 호출을 확인하세요.", status);
}

Message explain_ending(const run::Program& program, const run::Result& result) {
    switch (result.ending) {
    case Ending::exited: return result.ok() ? Message{} : explain_status(program, result.code);
    case Ending::signalled: {
        const Message reason = abort_reason(result.errors);
        if (reason.empty()) return explain_signal(result.code);
        const auto lines = users_lines(program, result.errors);
        return lines.empty() ? reason : at_line(lines.back(), reason);
    }
    case Ending::wall_limit:
        return say(
            "the program was waiting rather than computing: look for a sleep, or threads that wait for each other.",
            "계산을 하지 않고 기다리다가 시간이 지났습니다. sleep이나 서로를 기다리는 스레드가 있는지 확인하세요.");
    default: return {};
    }
}

} // namespace

std::vector<Message> diagnose_crash(const run::Program& program, const run::Result& result) {
    const Trace trace = trace_in(result.errors, program.language.family);
    const Message text = trace.headline.empty() ? explain_ending(program, result) : explain_trace(program, trace);
    std::vector<Message> causes;
    if (!text.empty()) causes.push_back(text);
    if (const auto line = line_with("freopen(\"", program))
        causes.push_back(at_line(
            line,
            say("`freopen` turns away from the judge's input or output. Remove it, or put it under `#ifndef ONLINE_JUDGE`.",
                "`freopen` 때문에 표준 입출력 대신 파일을 씁니다. 지우거나 `#ifndef ONLINE_JUDGE` 안에 넣으세요.")));
    return causes;
}

} // namespace puri::hunt
