#include "cli/arguments.hpp"

#include "cli/help.hpp"
#include "cli/syntax.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cstdlib>

namespace puri::cli {
namespace {

struct GivenFlag {
    const Flag* flag;
    std::vector<std::string> values; ///< None where a value was due and the line ended.
};

struct Line {
    std::vector<GivenFlag> flags; ///< In the table's order, so --lang comes first.
    std::vector<std::string> operands;
    std::vector<std::string> unknown_flags;
};

Lang lang_of_locale() {
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0')
            return std::string_view(value, 2) == "ko" && std::isalpha(value[2]) == 0 ? Lang::ko : Lang::en;
    return Lang::en;
}

CLI::Option* declare(CLI::App& parser, const Flag& flag) {
    const std::string name(flag.name == "--help" ? "-h,--help" : flag.name);
    if (!flag.needs_value()) return parser.add_flag(name);
    CLI::Option* option = parser.add_option(name)->take_all();
    return flag.value.ends_with("...") ? option->expected(1, -1)->allow_extra_args() : option;
}

Line split(const std::vector<std::string>& words) {
    Line line;
    if (std::ranges::none_of(words, [](const std::string& word) { return word.starts_with('-'); }))
        return {.operands = words};
    CLI::App parser;
    parser.allow_extras()->set_help_flag();
    std::vector<std::pair<const Flag*, CLI::Option*>> declared;
    for (const Flag& flag : all_flags()) declared.emplace_back(&flag, declare(parser, flag));
    bool cut_short = false;
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ArgumentMismatch&) {
        cut_short = true;
    }
    for (const auto& [flag, option] : declared) {
        if (cut_short && words.back().substr(0, words.back().find('=')) == flag->name)
            line.flags.push_back({flag, {}});
        else if (option->count() > 0)
            line.flags.push_back({flag, option->results()});
    }
    bool flags_ended = false;
    for (const std::string& word : parser.remaining()) {
        if (word == "--" && !std::exchange(flags_ended, true)) continue;
        (!flags_ended && word.size() > 1 && word[0] == '-' ? line.unknown_flags : line.operands).push_back(word);
    }
    return line;
}

Message see_help(const Options& options) {
    return say("see `puri {}--help`", "도움말: `puri {}--help`", options.command.empty() ? "" : options.command + " ");
}

Message suggestion(const Options& options, std::string_view typed, const std::vector<std::string>& names) {
    const auto nearest = nearest_name(typed, names);
    return nearest ? say("did you mean {}?", "비슷한 이름: {}", *nearest) : see_help(options);
}

void store(Options& options, const GivenFlag& given) {
    const Flag& flag = *given.flag;
    if (given.values.empty() || std::ranges::count(given.values, "") > 0 ||
        (!flag.value.empty() && given.values.front().starts_with("--")))
        throw Error(say("{0} needs a value: {0} {1}", "{0} 옵션에는 값이 필요합니다: {0} {1}", flag.name, flag.value));
    if (flag.value.empty() && given.values.back() != "true")
        throw Error(say("{} takes no value", "{} 옵션은 값을 받지 않습니다", flag.name));
    for (const std::string& value : given.values) flag.store(options, flag, value);
}

const Command& find_command(const Options& options, const std::string& typed) {
    std::vector<std::string> names;
    for (const Command& command : all_commands()) {
        if (command.name == typed) return command;
        names.emplace_back(command.name);
    }
    throw Error(say("there is no command '{}'", "없는 명령입니다: '{}'", visible_head(typed, 40)),
                suggestion(options, typed, names));
}

void check_flags(const Options& options, const Line& line) {
    for (const std::string& typed : line.unknown_flags) {
        std::vector<std::string> names;
        for (const Flag& flag : all_flags())
            if (flag.belongs_to(options.command)) names.emplace_back(flag.name);
        throw Error(say("there is no flag {}", "없는 옵션입니다: {}", visible_head(typed, 40)),
                    suggestion(options, typed.substr(0, typed.find('=')), names));
    }
    for (const auto& [flag, values] : line.flags)
        if (!options.command.empty() && !flag->belongs_to(options.command))
            throw Error(say("{} does not take {}", "{} 명령에는 {} 옵션이 없습니다", options.command, flag->name),
                        say("usage: {}", "사용법: {}", usage(find_command(options, options.command))));
}

void store_operands(Options& options, const Command& command, std::span<const std::string> given) {
    const auto names = split_words(command.operands);
    const Message shape = say("usage: {}", "사용법: {}", usage(command));
    if (command.operands == "[WORDS...]") {
        options.search.assign(given.begin(), given.end());
        return;
    }
    if (command.name == "archive") {
        if (given.empty() || given.front() != "update")
            throw Error(say("archive has one action, update", "archive 명령의 동작은 update 하나입니다"), shape);
        if (given.size() > 1) options.archive = lower_case(given[1]);
        if (given.size() <= 2 && is_among(options.archive.value_or("boj"), "boj leetcode")) return;
        throw Error(say("the archives are boj and leetcode; name one",
                        "아카이브는 boj와 leetcode입니다. 그중 하나를 지정하세요"),
                    shape);
    }
    if (given.size() > names.size() && command.operands != "SOURCE...")
        throw Error(
            say("'{}' is one argument too many", "인자가 너무 많습니다: '{}'", visible_head(given[names.size()], 40)),
            shape);
    if (given.size() < names.size() && !names[given.size()].starts_with('['))
        throw Error(say("{} needs a {}", "{} 명령에는 {} 인자가 필요합니다", command.name,
                        names[given.size()].substr(0, names[given.size()].find('.'))),
                    shape);
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (given[i].empty()) throw Error(say("an argument is empty", "빈 인자가 있습니다"), shape);
        const std::string_view name = names[std::min(i, names.size() - 1)];
        if (name.starts_with("SOURCE")) options.sources.emplace_back(given[i]);
        if (name == "PROBLEM")
            options.problem = given[i];
        else if (!options.file)
            options.file = given[i];
        else if (name == "[FILE]")
            options.input = given[i];
    }
}

void check_combinations(const Options& options) {
    if (options.spec && options.spec_file)
        throw Error(say("give --spec or --spec-file, not both", "--spec과 --spec-file 중 하나만 쓰세요"));
    if (options.sandbox && options.no_sandbox)
        throw Error(say("give --sandbox or --no-sandbox, not both", "--sandbox와 --no-sandbox 중 하나만 쓰세요"));
    if (options.code && options.spec_only)
        throw Error(say("give --code or --spec-only, not both", "--code와 --spec-only 중 하나만 쓰세요"));
    if (options.events && options.html == "-")
        throw Error(
            say("--events and --html - both need standard output", "--events와 --html -는 둘 다 표준 출력을 씁니다"),
            say("give --html a file's name", "--html에는 파일 이름을 주세요"));
    if (options.command == "explain" && options.json && (options.html == "-" || options.markdown == "-"))
        throw Error(say("--json needs standard output for itself", "--json은 표준 출력을 혼자 써야 합니다"),
                    say("give --html or --markdown a file's name", "--html이나 --markdown에는 파일 이름을 주세요"));
    if (options.list && (options.prints_json() || options.watch || options.sources.size() > 1))
        throw Error(say("--list takes one source, and no --json, --events or --watch",
                        "--list는 코드 여러 개나 --json, --events, --watch와 함께 쓸 수 없습니다"));
    if (options.count && !options.out)
        throw Error(say("--count needs --out DIR, the folder for the inputs",
                        "--count에는 입력을 저장할 --out DIR 옵션이 필요합니다"));
    if (options.answers && !options.out)
        throw Error(say("--answers needs --out DIR, the folder for the tests",
                        "--answers에는 테스트를 저장할 --out DIR 옵션이 필요합니다"));
    if (options.command == "gen" && options.ref && !options.answers)
        throw Error(say("gen takes --ref only with --answers", "gen 명령의 --ref는 --answers와 함께 씁니다"));
    if (options.html && options.watch)
        throw Error(say("--html writes each page once, so it takes no --watch",
                        "--html은 페이지를 한 번만 만들므로 --watch와 함께 쓸 수 없습니다"));
    if (options.html == "-" && options.sources.size() > 1)
        throw Error(
            say("with several sources, --html takes a folder", "코드가 여러 개이면 --html에 폴더를 지정하세요"));
    if (options.input == "-" && (options.watch || options.sources.size() > 1))
        throw Error(say("standard input can be read only once; give --input a file",
                        "표준 입력은 한 번만 읽을 수 있습니다. --input에 파일을 지정하세요"));
    if (options.statement == "-" && options.command != "new")
        throw Error(say("only `puri new` reads a statement from standard input",
                        "표준 입력으로 문제 지문을 받는 명령은 `puri new`뿐입니다"),
                    say("give --statement a file", "--statement에 파일을 지정하세요"));
    if (options.statement && !options.from.empty())
        throw Error(say("give --statement or --from, not both", "--statement와 --from 중 하나만 쓰세요"));
    const bool needs_format = options.command == "gen" || options.command == "validate";
    if (needs_format && !options.problem && !options.spec && !options.spec_file && !options.statement)
        throw Error(say("{} needs --problem, --statement, --spec or --spec-file",
                        "{} 명령에는 --problem, --statement, --spec, --spec-file 중 하나가 필요합니다",
                        options.command),
                    see_help(options));
}

} // namespace

void parse_arguments(Options& options) {
    options.lang = lang_of_locale();
    options.color = color_by_default();
    Line line = split(options.words);
    for (const GivenFlag& given : line.flags) store(options, given);
    if (!line.operands.empty() && line.operands.front() == "help") {
        options.help = true;
        line.operands.erase(line.operands.begin());
    }
    const Command* command = line.operands.empty() ? nullptr : &find_command(options, line.operands.front());
    if (command != nullptr) options.command = command->name;
    if (options.help || options.version) return;
    check_flags(options, line);
    if (command == nullptr) return;
    store_operands(options, *command, std::span(line.operands).subspan(1));
    check_combinations(options);
}

} // namespace puri::cli
