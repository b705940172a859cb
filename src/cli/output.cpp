#include "cli/output.hpp"

#include "check/outcome.hpp"
#include "cli/status_line.hpp"
#include "hints/hints.hpp"
#include "report/json.hpp"
#include "text/unicode.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace puri::cli {

void print(std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
        if (written >= 0)
            text.remove_prefix(written);
        else if (errno == EPIPE)
            throw OutputFailed(say("stopped, because the output pipe was closed", "출력 파이프가 닫혀서 멈췄습니다"));
        else if (errno != EINTR)
            throw OutputFailed(describe(cannot_write("<stdout>", errno)));
    }
}

void refuse_to_overwrite(const std::optional<fs::path>& out) {
    if (out && *out != "-" && fs::exists(*out)) throw cannot_write(*out, EEXIST);
}

void write_out(const fs::path& out, const std::string& content) {
    if (out == "-") return print(content);
    write_new_file(out, content);
}

void save_out(const Options& options, const fs::path& out, const std::string& content) {
    write_out(out, content);
    if (out != "-") note(options, say("wrote {}", "저장했습니다: {}", visible(out.native())));
}

void note(const Options& options, const Message& message) {
    erase_status_line();
    std::fputs(("puri: " + message.in(options.lang) + "\n").c_str(), stderr);
}

void note(const Options& options, const Notes& notes) {
    for (const Note& each : notes) note(options, each.text());
}

int complain(const Options& options, const Error& error) {
    if (const auto* refusal = dynamic_cast<const check::NoVerdict*>(&error)) note(options, refusal->reasons);
    note(options, describe(error));
    // Not by `print`: the error may be that the output is closed.
    if (options.events) std::fputs(report::error_event(error, options.lang).c_str(), stdout);
    std::fflush(stdout);
    return 2;
}

void note_past_judge(const Options& options, const std::optional<Message>& limit) {
    if (limit)
        note(options, say("this input is outside the judge's limits ({}), but the answer holds",
                          "원래 문제의 제한({})을 벗어난 입력이지만 답은 정확합니다", *limit));
}

report::Style style_of(const Options& options) {
    const char* asked = std::getenv("COLUMNS");
    long columns = asked != nullptr ? std::strtol(asked, nullptr, 10) : 0;
    if (winsize size{}; columns <= 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) columns = size.ws_col;
    return {options.lang, options.color, static_cast<std::size_t>(columns > 0 ? std::clamp(columns, 32L, 120L) : 80)};
}

void print_error(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

report::Style error_style(const Options& options) {
    report::Style style = style_of(options);
    style.color &= isatty(STDERR_FILENO) != 0;
    return style;
}

int report_compile_error(const Options& options, const run::Source& source, const run::CompileError& error) {
    print_error(report::check_text({.source = source.file,
                                    .verdict = judge::Verdict::compile_error,
                                    .compile_log = error.log,
                                    .hints = hints::compile_error(source, error)},
                                   {}, error_style(options)));
    return 1;
}

fs::path input_file(const Options& options) {
    fs::path path = options.file.value_or("-");
    if (path == "-" && isatty(STDIN_FILENO) != 0)
        note(options, say("waiting for input: type or paste it, then press Ctrl-D on an empty line",
                          "입력을 기다리고 있습니다. 입력하거나 붙여 넣은 뒤 빈 줄에서 Ctrl-D를 누르세요"));
    return path;
}

} // namespace puri::cli
