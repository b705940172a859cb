#include "cli/help.hpp"
#include "manual/manual.hpp"
#include "problem/find.hpp"

namespace puri::manual {
namespace {

/// One line that troff prints as it stands.
std::string roff(std::string_view text) {
    std::string line = "\\&";
    for (const char c : text) {
        switch (c) {
        case '\\': line += "\\e"; break;
        case '-': line += "\\-"; break;
        case '\'': line += "\\(aq"; break;
        case '^': line += "\\(ha"; break;
        default: line += c;
        }
    }
    return line + "\n";
}

struct Page {
    Lang lang;
    std::string text;

    void section(const Message& title) { text += ".SH \"" + title.in(lang) + "\"\n"; }
    void paragraph(const Message& words) { text += ".PP\n" + roff(words.in(lang)); }
    void entry(std::string_view term, const Message& meaning) {
        text += ".TP\n.B " + roff(term) + roff(meaning.in(lang));
    }
    void flag(const cli::Flag& flag) { entry(flag.term(), flag.help.message()); }
};

void add_commands(Page& page) {
    page.section(say("COMMANDS", "명령"));
    for (const cli::Command& command : cli::all_commands()) {
        page.text += ".SS " + roff(cli::usage(command)) + roff(command.help.message().in(page.lang));
        for (const cli::Flag& flag : cli::all_flags())
            if (!flag.commands.empty() && flag.belongs_to(command.name)) page.flag(flag);
        page.paragraph(say("Example: {}", "예: {}", command.example));
    }
    page.section(say("FLAGS FOR EVERY COMMAND", "모든 명령에 쓰는 옵션"));
    for (const cli::Flag& flag : cli::all_flags())
        if (flag.commands.empty()) page.flag(flag);
}

void add_environment(Page& page) {
    page.section(say("ENVIRONMENT", "환경 변수"));
    page.entry("LC_ALL, LC_MESSAGES, LANG", say("The first that is set chooses Korean if it starts with ko.",
                                                "처음으로 설정된 값이 ko로 시작하면 한국어로 표시합니다."));
    page.entry("NO_COLOR", say("Turns colour off.", "색을 끕니다."));
    page.entry("COLUMNS", say("The width of the text.", "출력의 너비입니다."));
    page.entry("XDG_CACHE_HOME", say("Built programs are kept in its folder puri (default: ~/.cache).",
                                     "이 폴더 아래의 puri 폴더에 컴파일 결과를 보관합니다 (기본: ~/.cache)."));
    page.entry("XDG_DATA_HOME", say("The archive is kept in its folder puri (default: ~/.local/share).",
                                    "이 폴더 아래의 puri 폴더에 아카이브를 보관합니다 (기본: ~/.local/share)."));
    page.entry("PURI_ARCHIVE", say("Another git URL, or a local repository, to fetch the archive from.",
                                   "아카이브를 받아 올 다른 git 주소나 로컬 저장소입니다."));
}

} // namespace

std::string man_page(Lang lang) {
    Page page{lang, ".\\\" -*- coding: UTF-8 -*-\n.TH PURI 1 \"\" \"puri " PURI_VERSION "\"\n.nh\n.ad l\n"};
    page.section(say("NAME", "이름"));
    page.text += say("puri \\- worked solutions, and the smallest input on which yours fails\n",
                     "puri \\- 문제 풀이를 설명하고 내 코드의 가장 작은 반례를 찾습니다\n")
                     .in(lang);
    page.section(say("SYNOPSIS", "사용법"));
    for (const cli::Command& command : cli::all_commands()) page.text += ".B " + roff(cli::usage(command)) + ".br\n";
    page.section(say("DESCRIPTION", "설명"));
    page.paragraph(cli::purpose_help.message());
    page.paragraph(cli::operands_help.message());
    page.paragraph(say(
        "The archive's programs run in a sandbox. Others run with your own rights, unless you give --sandbox.",
        "아카이브의 프로그램은 샌드박스에서 실행됩니다. 그 밖의 프로그램은 --sandbox가 없으면 사용자의 권한 그대로 실행됩니다."));
    add_commands(page);
    page.section(say("BUILT-IN PROBLEMS", "내장 문제"));
    for (const judge::BuiltIn& problem : problem::built_ins())
        page.entry(problem.name + ", " + problem.alias, say("{} ({})", "{} ({})", problem.title, problem.source));
    add_environment(page);
    page.section(say("EXIT STATUS", "종료 코드"));
    page.paragraph(cli::statuses_help.message());
    page.section(say("SEE ALSO", "함께 보기"));
    page.paragraph(say("The manual, with the spec language, is in share/doc/puri under the prefix that holds puri.",
                       "명세 언어를 포함한 설명서는 puri가 설치된 경로의 share/doc/puri에 있습니다."));
    return page.text;
}

} // namespace puri::manual
