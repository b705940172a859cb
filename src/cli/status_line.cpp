#include "cli/status_line.hpp"

#include "text/amounts.hpp"

#include <unistd.h>

#include <cstdio>

namespace puri::cli {
namespace {

Message words_for(const hunt::Progress& progress) {
    using enum hunt::Progress::Stage;
    switch (progress.stage) {
    case building: return say("building", "빌드 중");
    case testing: return say("running the tests: {}", "테스트 실행 중: {}개", progress.amount);
    case hunting: return say("hunting: {} inputs", "반례 탐색 중: 입력 {}개", progress.amount);
    case shrinking: return say("shrinking a failing input: {}", "반례를 줄이는 중: {}", size_text(progress.amount));
    default: return say("looking for hidden faults and causes", "원인을 살피는 중");
    }
}

} // namespace

StatusLine::StatusLine(Lang lang) : lang_(lang), live_(isatty(STDERR_FILENO) != 0) {}

void StatusLine::show(const hunt::Progress& progress) {
    if (!live_ || (shown_ && progress.stage == stage_ && hunt::Clock().now() < shown_at_ + 0.1)) return;
    stage_ = progress.stage;
    show(words_for(progress));
}

void StatusLine::show(const Message& text) {
    if (!live_) return;
    std::fputs(fmt::format("\r\x1b[K{}…", text.in(lang_)).c_str(), stderr);
    shown_ = true;
    shown_at_ = hunt::Clock().now();
}

void StatusLine::clear() {
    if (shown_) std::fputs("\r\x1b[K", stderr);
    shown_ = false;
}

} // namespace puri::cli
