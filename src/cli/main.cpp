#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "process/interrupt.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <map>
#include <new>

namespace puri::cli {
namespace {

constexpr int could_not_work = 2;
constexpr int interrupted = 130;

int run_command(const Options& options) {
    if (options.version || options.help) {
        print(options.version ? "puri " PURI_VERSION "\n" : help(options.command, style_of(options)));
        return 0;
    }
    if (options.command.empty()) {
        std::fputs(help("", {options.lang}).c_str(), stderr);
        return could_not_work;
    }
    const std::map<std::string_view, int (*)(const Options&)> commands{
        {"list", list},           {"show", show},
        {"solve", solve},         {"explain", explain},
        {"run", run_once},        {"test", judge_sources},
        {"check", judge_sources}, {"why", judge_sources},
        {"validate", validate},   {"gen", gen},
        {"new", new_problem},     {"listen", listen},
        {"archive", archive}};
    return commands.at(options.command)(options);
}

/// What the exception that is being handled says to the user.
Message meaning_of_exception() {
    try {
        throw;
    } catch (const OutputFailed& failure) {
        return failure.why;
    } catch (const std::bad_alloc&) {
        return say("out of memory", "메모리가 부족합니다");
    } catch (const fs::filesystem_error& failure) {
        return say("cannot use {}: {}", "{} 접근 실패: {}", visible(failure.path1().native()),
                   failure.code().message());
    } catch (const std::system_error& failure) {
        return say("the system refused: {}", "시스템 오류: {}", visible(failure.what()));
    } catch (const std::exception& failure) {
        return say("this is a bug in puri: {}", "puri의 버그입니다: {}", visible(failure.what()));
    }
}

int exit_status(Options options) {
    // A mistake in the other arguments is an event too.
    options.events = std::ranges::count(options.words, "--events") > 0;
    try {
        parse_arguments(options);
        return run_command(options);
    } catch (const Error& error) {
        return complain(options, error);
    } catch (const run::Interrupted&) {
        note(options, say("interrupted", "중단했습니다"));
        return interrupted;
    } catch (...) {
        return complain(options, Error(meaning_of_exception()));
    }
}

} // namespace
} // namespace puri::cli

int main(int argc, char** argv) {
    // A closed pipe becomes a failed write, so that destructors run. Unlike SIG_IGN, children inherit no handler.
    std::signal(SIGPIPE, [](int) {});
    return puri::cli::exit_status({.words = {argv + 1, argv + argc}});
}
