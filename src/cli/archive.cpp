#include "problem/archive.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/status_line.hpp"
#include "problem/archive_headers.hpp"
#include "problem/archive_update.hpp"
#include "process/interrupt.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"

namespace puri::cli {
namespace {

using problem::Archive;

/// With no word, those that are there already, or else Baekjoon's.
std::vector<Archive> archives_meant(const Options& options) {
    if (options.archive) return {*options.archive == "leetcode" ? Archive::leetcode : Archive::boj};
    std::vector<Archive> archives{Archive::boj, Archive::leetcode};
    std::erase_if(archives, [](Archive archive) { return !problem::has_archive(archive); });
    return archives.empty() ? std::vector{Archive::boj} : archives;
}

void update(const Options& options, Archive archive) {
    const std::string origin = problem::archive_origin(archive);
    note(options, say("fetching the archive from {}", "아카이브를 받는 중: {}", visible(origin)));
    const problem::Update update = problem::update_archive(archive, origin, [&] {
        note(options, say("waiting for another update to end", "다른 업데이트가 끝나기를 기다립니다"));
    });
    if (problem::has_headers(archive)) {
        note(options, say("precompiling the headers of C++, so that no check has to wait for that",
                          "채점할 때 기다리지 않도록 C++ 헤더를 미리 컴파일하는 중"));
        const run::InterruptCatcher catcher;
        StatusLine status(options.lang);
        status.progressed({});
        run::until_interrupted([&] { problem::precompile_headers(archive); });
    }
    Message report = say("{} in {}\n", "문제 {}, 위치: {}\n", count_text(update.problems, "problem", "개"),
                         visible(problem::archive_folder(archive).native()));
    if (!update.kept.empty()) {
        constexpr std::size_t most_named = 10;
        std::string names;
        for (const fs::path& file : update.kept) names += visible(file.native()) + '\n';
        report +=
            say("What you added or changed there is kept:\n{}", "직접 추가하거나 고친 파일은 그대로 두었습니다:\n{}",
                report::indented(report::text_head(names, most_named, 200, options.lang)));
    }
    if (update.history)
        report += say("What you committed or staged there is kept in the repository {}\n",
                      "직접 커밋하거나 스테이징한 내용은 다음 저장소에 남겨 두었습니다: {}\n",
                      visible(update.history->native()));
    report += say("Next: `puri list WORDS` finds a problem, and `puri check {}` judges your code.\n",
                  "문제 찾기는 `puri list 검색어`, 채점은 `puri check {}`처럼 하세요.\n",
                  archive == Archive::boj ? "1753.cpp" : "1.two-sum.py");
    print(report.in(options.lang));
}

} // namespace

int archive(const Options& options) {
    for (const Archive archive : archives_meant(options)) update(options, archive);
    return 0;
}

} // namespace puri::cli
