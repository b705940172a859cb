#include "cli/status_line.hpp"

#include "languages/build.hpp"
#include "text/amounts.hpp"
#include "text/unicode.hpp"

#include <fmt/ranges.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <set>

namespace puri::cli {
namespace {

constexpr std::chrono::milliseconds between_drawings{100};

std::atomic<bool> is_drawn = false;

std::string files_being_compiled() {
    std::set<std::string> names;
    for (const fs::path& file : run::builds_under_way()) names.insert(visible(file.filename().native()));
    return fmt::to_string(fmt::join(names, ", "));
}

} // namespace

Message words_for(const hunt::Progress& progress) {
    using enum hunt::Progress::Stage;
    switch (progress.stage) {
    case building: return say("getting ready", "준비 중");
    case testing: return say("running the tests: {}", "테스트 실행 중: {}개", progress.amount);
    case hunting: return say("hunting: {} inputs", "반례 탐색 중: 입력 {}개", progress.amount);
    case shrinking: return say("shrinking a failing input: {}", "반례를 줄이는 중: {}", size_text(progress.amount));
    case tracing: return say("following your program, line by line", "코드를 한 줄씩 따라가는 중");
    case editing: return say("trying small edits: {}", "조금씩 고쳐 보는 중: {}가지", progress.amount);
    case verifying: return say("testing an edit of line {}", "{}번째 줄을 고친 코드를 검사하는 중", progress.amount);
    default: return say("looking for hidden faults and causes", "원인을 살피는 중");
    }
}

StatusLine::StatusLine(Lang lang) : lang_(lang) {
    if (isatty(STDERR_FILENO) == 0) return;
    drawing_ = std::jthread([this](const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (!never_notified_.wait_for(lock, stop, between_drawings, [&] { return stop.stop_requested(); })) draw();
    });
}

void StatusLine::progressed(const hunt::Progress& progress) {
    show(words_for(progress));
    const std::scoped_lock lock(mutex_);
    is_building_ = progress.stage == hunt::Progress::Stage::building;
}

void StatusLine::show(const Message& text) {
    const std::scoped_lock lock(mutex_);
    if (text_.empty()) since_ = run::now();
    text_ = text;
    is_building_ = false;
}

void StatusLine::draw() {
    if (text_.empty()) return;
    const std::string files = files_being_compiled();
    const Message compiling = say("compiling {}", "{} 컴파일 중", files);
    const Message words = files.empty() ? text_ : is_building_ ? compiling : say("{}; {}", "{}, {}", text_, compiling);
    const Message time = say("{:.0f} s", "{:.0f}초", run::now() - since_);
    // A line that folds could not be taken back.
    winsize size{};
    const std::size_t width = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 20 ? size.ws_col : 80;
    std::fputs(fmt::format("\r\x1b[K{}… {}", visible_head(words.in(lang_), width - 12), time.in(lang_)).c_str(),
               stderr);
    is_drawn = true;
}

void StatusLine::clear() {
    const std::scoped_lock lock(mutex_);
    erase_status_line();
    text_ = {};
}

void erase_status_line() {
    if (is_drawn.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

} // namespace puri::cli
