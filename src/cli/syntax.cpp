#include "cli/syntax.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <limits>

namespace puri::cli {
namespace {

Error bad_value(const Flag& flag, const std::string& text, const Message& wanted, Message advice = {}) {
    return Error(say("{} takes {}, not '{}'", "{} 옵션의 값은 {}여야 합니다 (입력: '{}')", flag.name, wanted,
                     visible_head(text, 40)),
                 std::move(advice));
}

template <class Number>
Number number_in(const Flag& flag, std::string_view text, Number low, Number high) {
    Number value{};
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), value);
    if (failure == std::errc{} && end == text.end() && low <= value && value <= high) return value;
    const Message kind = std::is_integral_v<Number> ? say("a whole number", "정수") : say("a number", "수");
    throw bad_value(flag, std::string(text), say("{0} from {1} to {2}", "{1} 이상 {2} 이하의 {0}", kind, low, high));
}

std::size_t choice_of(const Flag& flag, const std::string& text, const Message& advice = {}) {
    const std::vector<std::string> choices = flag.choices();
    const auto found = std::ranges::find(choices, lower_case(text));
    if (found == choices.end()) throw bad_value(flag, text, say("one of {}", "{} 중 하나", flag.value), advice);
    return found - choices.begin();
}

template <auto field>
void turn_on(Options& options, const Flag&, const std::string&) {
    options.*field = true;
}

template <auto field>
void keep(Options& options, const Flag&, const std::string& text) {
    options.*field = text;
}

template <auto field, std::uint64_t low, std::uint64_t high>
void keep_count(Options& options, const Flag& flag, const std::string& text) {
    options.*field = number_in(flag, text, low, high);
}

constexpr std::uint64_t any_seed = std::numeric_limits<std::uint64_t>::max();

void keep_lang(Options& options, const Flag& flag, const std::string& text) {
    const Message purpose = say("--lang sets the language of puri's messages; a program's language comes from the "
                                "extension of its file",
                                "--lang은 puri가 쓰는 메시지의 언어입니다. 프로그래밍 언어는 파일 확장자로 정해집니다");
    options.lang = choice_of(flag, text, purpose) == 0 ? Lang::ko : Lang::en;
}

void keep_color(Options& options, const Flag& flag, const std::string& text) {
    options.color = std::array{color_by_default(), true, false}[choice_of(flag, text)];
}

void keep_size(Options& options, const Flag& flag, const std::string& text) {
    using enum spec::Size;
    options.size = std::array{tiny, small, large, max}[choice_of(flag, text)];
}

void keep_tolerance(Options& options, const Flag& flag, const std::string& text) {
    options.tolerance = number_in(flag, text, 0.0, 1e9);
}

void keep_any_order(Options& options, const Flag& flag, const std::string& text) {
    options.any_order = judge::any_order_named(text);
    if (!options.any_order) throw bad_value(flag, text, say("one of {}", "{} 중 하나", "outer|inner|all"));
}

void keep_time_limit(Options& options, const Flag& flag, const std::string& text) {
    options.time_limit = number_in(flag, text, 0.001, 3600.0);
}

void keep_budget(Options& options, const Flag& flag, const std::string& text) {
    options.budget = number_in(flag, text, 0.0, 604800.0);
}

void keep_jobs(Options& options, const Flag& flag, const std::string& text) {
    options.jobs = number_in(flag, text, 1U, 256U);
}

void keep_files(Options& options, const Flag& flag, const std::string& text) {
    const std::size_t comma = text.find(',');
    if (std::ranges::count(text, ',') != 1)
        throw bad_value(flag, text, say("two names with a comma between them", "쉼표로 이은 이름 두 개"));
    options.files = {text.substr(0, comma), text.substr(std::min(text.find_first_not_of(' ', comma + 1), text.size()))};
    if (const auto fault = options.files->fault()) throw Error(say("--files: {}", "--files: {}", *fault));
}

void keep_sample(Options& options, const Flag&, const std::string& text) {
    options.from.emplace_back(text);
}

// clang-format off
constexpr auto commands = std::to_array<Command>({
    {"archive", "update [boj|leetcode]", {"Fetch or refresh the problems of Baekjoon and KOI, or of LeetCode", "백준과 KOI, 또는 LeetCode의 문제 아카이브를 받거나 갱신합니다"},
     "puri archive update leetcode"},
    {"list", "[WORDS...]", {"List the built-in problems, or find any by number or title", "내장 문제를 나열하거나, 번호나 제목으로 문제를 찾습니다"},
     "puri list 최단경로"},
    {"show", "PROBLEM", {"Show the statement, limits, samples and method", "문제, 제한, 예제, 풀이 방법을 보여 줍니다"},
     "puri show wheel --code > wheel.cpp"},
    {"solve", "PROBLEM [FILE]", {"Print the accepted output for an input", "입력에 대한 정답을 출력합니다"},
     "echo 20 | puri solve messi"},
    {"explain", "SOURCE|PROBLEM [FILE]", {"Show your code's run, or a built-in's answer, step by step", "내 코드의 실행이나 내장 문제의 풀이를 단계별로 보여 줍니다"},
     "puri explain mine.py input.txt --html steps.html"},
    {"run", "SOURCE [FILE]", {"Build your code, and run it once", "코드를 빌드해서 한 번 실행합니다"}, "puri run mine.cpp input.txt --debug"},
    {"test", "SOURCE...", {"Run your code on every saved test", "저장된 테스트를 모두 실행합니다"}, "puri test mine.cpp --problem wheel --watch"},
    {"check", "SOURCE...", {"Judge your code, and find the smallest input on which it fails", "코드를 채점하고 가장 작은 반례를 찾습니다"},
     "puri check mine.py --ref brute.py --spec 'n:1..100; a[n]:1..10^9'"},
    {"why", "SOURCE...", {"Check your code, and then find the line at fault", "코드를 채점하고 틀린 줄까지 찾습니다"}, "puri why 1753.py"},
    {"validate", "[FILE]", {"Tell whether an input keeps to the problem's rules", "입력이 문제의 조건에 맞는지 검사합니다"},
     "puri validate input.txt --problem wheel"},
    {"gen", "", {"Print a valid input, or write many", "조건에 맞는 입력을 만듭니다"}, "puri gen --problem wheel --size tiny"},
    {"new", "DIR", {"Start a problem folder, from a statement or from samples", "문제 지문이나 예제로 문제 폴더를 만듭니다"},
     "puri new two-sum --from sample1.in sample2.in"},
    {"listen", "[DIR]", {"Make problem folders from Competitive Companion", "Competitive Companion에서 문제를 받아 폴더로 만듭니다"},
     "puri listen contest"},
});

constexpr auto flags = std::to_array<Flag>({
    {"--lang", "ko|en", "", {"Language of the messages (default: from the locale)", "메시지의 언어 (기본: 로케일 설정)"}, keep_lang},
    {"--color", "auto|always|never", "", {"When to use colour; auto honours NO_COLOR", "색을 쓸지 여부. auto는 NO_COLOR를 따릅니다"}, keep_color},
    {"--help", "", "", {"Show the help", "도움말을 보여 줍니다"}, turn_on<&Options::help>},
    {"--version", "", "", {"Show the version", "버전을 보여 줍니다"}, turn_on<&Options::version>},
    {"--problem", "PROBLEM", "test check why validate gen explain", {"A built-in problem, a problem folder, boj:1753 or leetcode:1", "내장 문제, 문제 폴더, boj:1753 또는 leetcode:1"}, keep<&Options::problem>},
    {"--spec", "TEXT", "test check why validate gen", {"The input's format, in the spec language", "명세 언어로 쓴 입력 형식"}, keep<&Options::spec>},
    {"--spec-file", "FILE", "test check why validate gen", {"A file that holds the spec", "명세가 든 파일"}, keep<&Options::spec_file>},
    {"--statement", "FILE", "test check why validate gen show new explain", {"The problem's page, copied from Programmers, LeetCode or AtCoder", "프로그래머스, LeetCode, AtCoder에서 복사한 문제 페이지"}, keep<&Options::statement>},
    {"--ref", "SOURCE", "test check why gen", {"A right solution to compare with; it may be slow", "비교할 정답 코드. 느려도 됩니다"}, keep<&Options::ref>},
    {"--gen", "SOURCE", "check why", {"A program that prints an input, given a seed", "시드를 받아 입력을 출력하는 프로그램"}, keep<&Options::gen>},
    {"--validator", "SOURCE", "test check why", {"A program that accepts only valid inputs", "입력이 조건에 맞는지 검사하는 프로그램"}, keep<&Options::validator>},
    {"--checker", "SOURCE", "test check why", {"A program that rules on outputs, where several are right", "정답이 여러 개일 때 쓰는 스페셜 저지"}, keep<&Options::checker>},
    {"--call", "NAME", "test check why run explain", {"Call this function or method, as LeetCode does", "LeetCode처럼 이 함수나 메서드를 호출해서 채점합니다"}, keep<&Options::call>},
    {"--files", "IN,OUT", "test check why", {"The files that the solution reads and writes", "파일 입출력 문제의 입력 파일과 출력 파일"}, keep_files},
    {"--interactor", "SOURCE", "test check why", {"A program that talks to the solution", "인터랙티브 문제에서 풀이와 대화하는 프로그램"}, keep<&Options::interactor>},
    {"--tolerance", "E", "test check why", {"The absolute or relative error allowed in numbers", "허용하는 절대/상대 오차"}, keep_tolerance},
    {"--any-order", "[=LEVELS]", "test check why", {"Accept the answer in any order. For lists of lists, LEVELS is outer, inner or all", "답의 순서를 따지지 않습니다. 2차원이면 LEVELS는 outer, inner, all 중 하나"}, keep_any_order},
    {"--time-limit", "SECONDS", "test check why", {"CPU time for a run (default: the problem's, or 1)", "시간 제한 (기본: 문제의 제한 또는 1초)"}, keep_time_limit},
    {"--memory-limit", "MB", "test check why", {"Memory for a run (default: the problem's, or 256)", "메모리 제한 (기본: 문제의 제한 또는 256 MB)"}, keep_count<&Options::memory_limit, 1, 1 << 20>},
    {"--input", "FILE", "check why", {"An input of your own to try", "직접 준비한 입력으로 채점합니다"}, keep<&Options::input>},
    {"--budget", "SECONDS", "check why", {"How long to hunt (default: 5)", "반례를 찾는 시간 (기본: 5초)"}, keep_budget},
    {"--tests", "N", "check why", {"Run this many generated inputs", "만들어서 실행할 입력의 수"}, keep_count<&Options::tests, 0, 1'000'000'000>},
    {"--seed", "N", "check why gen", {"The same seed gives the same inputs", "시드가 같으면 같은 입력이 나옵니다"}, keep_count<&Options::seed, 0, any_seed>},
    {"-j", "N", "check why", {"Runs at once (default: all cores)", "동시에 실행할 수 (기본: 모든 코어)"}, keep_jobs},
    {"--save", "DIR", "check why", {"Save the counterexample in this folder", "반례를 이 폴더에 저장합니다"}, keep<&Options::save>},
    {"--json", "", "test check why explain", {"Print each result as one JSON object", "결과마다 JSON 객체 하나를 출력합니다"}, turn_on<&Options::json>},
    {"--events", "", "test check why listen", {"Print what happens as it happens, one JSON object a line", "진행 상황을 한 줄에 JSON 객체 하나씩 바로 출력합니다"}, turn_on<&Options::events>},
    {"--list", "", "test", {"Name the tests, and run none", "테스트를 실행하지 않고 이름만 보여 줍니다"}, turn_on<&Options::list>},
    {"--trust", "", "test check why", {"Take a doubtful input as valid and its answer as right", "판정이 보류된 입력과 그 정답을 맞는 것으로 칩니다"}, turn_on<&Options::trust>},
    {"--no-edit", "", "why", {"Name the line, and leave its correction to you", "틀린 줄만 알려 주고 고친 줄은 숨깁니다"}, turn_on<&Options::no_edit>},
    {"--watch", "", "test check why", {"Do it again on each save, until Ctrl-C", "저장할 때마다 다시 실행합니다. 끝내려면 Ctrl-C"}, turn_on<&Options::watch>},
    {"--as", "LANGUAGE", "run test check why explain", {"Run your code as this language, such as pypy", "내 코드를 pypy 등 이 언어로 실행합니다"}, keep<&Options::as>},
    {"--debug", "", "run", {"Use the sanitizers, and name the line of a crash", "새니타이저를 켜고, 오류가 난 줄을 알려 줍니다"}, turn_on<&Options::debug>},
    {"--sandbox", "", "run test check why validate gen solve show explain", {"Confine your own programs too, like the archive's", "아카이브의 프로그램처럼 내 프로그램도 격리해서 실행합니다"}, turn_on<&Options::sandbox>},
    {"--no-sandbox", "", "run test check why validate gen solve show", {"Run the archive's programs, and edited ones, with your own rights", "아카이브의 프로그램과 고친 코드를 격리하지 않고 내 권한으로 실행합니다"}, turn_on<&Options::no_sandbox>},
    {"--html", "OUT", "check why explain", {"Write a web page to this new file; - prints it. For several sources, a folder", "웹 페이지를 새 파일로 저장합니다. -는 표준 출력, 코드가 여럿이면 폴더"}, keep<&Options::html>},
    {"--markdown", "OUT", "explain", {"Write a blog post to this new file", "블로그용 풀이 글을 새 파일로 저장합니다"}, keep<&Options::markdown>},
    {"--code", "", "show", {"Print only a solution that is ready to submit", "바로 제출할 수 있는 정답 코드만 출력합니다"}, turn_on<&Options::code>},
    {"--spec-only", "", "show", {"Print only the input format, as a spec to save and edit", "입력 형식만, 저장해서 고칠 수 있는 명세로 출력합니다"}, turn_on<&Options::spec_only>},
    {"--strict", "", "validate", {"Require exact spaces and line breaks too", "공백과 줄 바꿈까지 정확해야 통과합니다"}, turn_on<&Options::strict>},
    {"--size", "tiny|small|large|max", "gen", {"How high the counts go", "입력의 크기"}, keep_size},
    {"--count", "N", "gen", {"How many inputs to write; needs --out", "만들 입력의 수. --out과 함께 씁니다"}, keep_count<&Options::count, 1, 1'000'000>},
    {"--out", "DIR", "gen", {"The folder for 001.in, 002.in and so on", "001.in, 002.in 등을 저장할 폴더"}, keep<&Options::out>},
    {"--answers", "", "gen", {"Write 001.out too, and add to the tests that --out holds", "정답(001.out)도 만들고, --out에 있는 테스트 뒤에 추가합니다"}, turn_on<&Options::answers>},
    {"--from", "SAMPLE...", "new", {"Sample inputs, or a function's examples.tsv, to draft the spec from", "명세 초안의 바탕이 될 예제 입력 또는 함수 문제의 examples.tsv"}, keep_sample},
});

} // namespace

const Phrase purpose_help{
    "puri solves and explains online-judge problems, and finds the smallest input on which your code fails.",
    "puri는 온라인 저지 문제를 풀어서 설명하고, 내 코드가 틀리는 가장 작은 반례를 찾아 줍니다."};

const Phrase operands_help{
    "PROBLEM is a built-in name or alias, a problem folder, or one of an archive's: boj:1753, koi:2023/1/elem/1, leetcode:1. "
    "FILE defaults to standard input. With no --problem, --spec or --spec-file, puri takes the folder of SOURCE if it "
    "has tests or a statement.txt, and else the problem's number in SOURCE's name or folder.",
    "PROBLEM은 내장 문제의 이름이나 번호, 문제 폴더, 또는 아카이브의 문제(boj:1753, koi:2023/1/elem/1, leetcode:1)입니다. "
    "FILE을 생략하면 표준 입력을 읽습니다. --problem, --spec, --spec-file이 모두 없으면, SOURCE가 있는 폴더에 "
    "테스트나 statement.txt가 있을 때는 그 폴더를, 없을 때는 파일이나 폴더 이름의 번호를 문제로 봅니다."};

const Phrase statuses_help{
    "0 done, or nothing found; 1 the solution fails, or the input is invalid; 2 puri is unsure, or could not do the job; 130 interrupted.",
    "0 완료 또는 반례 없음, 1 코드가 틀렸거나 입력이 조건에 어긋남, 2 판정 보류 또는 작업 실패, 130 중단됨."};
// clang-format on

std::span<const Command> all_commands() {
    return commands;
}

std::span<const Flag> all_flags() {
    return flags;
}

bool Flag::belongs_to(std::string_view command) const {
    return commands.empty() || is_among(command, commands);
}

std::vector<std::string> Flag::choices() const {
    std::string spaced(value);
    std::ranges::replace(spaced, '|', ' ');
    const auto words = split_words(spaced);
    return {words.begin(), words.size() > 1 ? words.end() : words.begin()};
}

bool color_by_default() {
    const char* no_color = std::getenv("NO_COLOR");
    const char* terminal = std::getenv("TERM");
    const bool dumb = terminal != nullptr && std::string_view(terminal) == "dumb";
    return (no_color == nullptr || *no_color == '\0') && !dumb && isatty(STDOUT_FILENO) != 0;
}

} // namespace puri::cli
