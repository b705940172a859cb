#include "cli/called_source.hpp"
#include "cli/chosen_problem.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/status_line.hpp"
#include "hints/hints.hpp"
#include "judge/channels/function.hpp"
#include "judge/test_data.hpp"
#include "process/interrupt.hpp"
#include "process/memory_file.hpp"
#include "process/runner.hpp"
#include "report/check.hpp"
#include "text/amounts.hpp"
#include "text/words.hpp"

#include <unistd.h>

namespace puri::cli {
namespace {

/// The user may be typing, so there is no limit on time. Those on memory and files only keep the machine usable.
constexpr run::Limits usual_limits{
    .cpu_seconds = run::never, .memory_bytes = 1024 * run::megabyte, .file_bytes = 512 * run::megabyte};

/// What the program wrote itself, before any report of the sanitizers.
std::string_view own_errors(std::string_view errors) {
    const std::size_t report =
        std::min({errors.find(": runtime error: "), errors.find("AddressSanitizer"), errors.find("=========")});
    return report == std::string_view::npos ? errors : errors.substr(0, errors.rfind('\n', report) + 1);
}

/// With --debug standard error is held back, and read. Without, an exception has spoken for itself.
Notes hints_on(const Options& options, const run::Program& program, const run::Result& result) {
    if (result.ending == run::Ending::memory_limit)
        return {Note("out-of-memory", size_text(usual_limits.memory_bytes))};
    if (result.ending == run::Ending::output_limit)
        note(options, say("stopped: the program wrote too much; the limit on its files is {}",
                          "중단했습니다: 프로그램이 너무 많이 출력했습니다. 파일 출력 제한은 {}입니다",
                          size_text(usual_limits.file_bytes)));
    const auto fault = hints::sanitizer_fault(program, result.errors);
    print_error(fault ? own_errors(result.errors) : result.errors);
    if (fault) return {*fault};
    if (result.ok() && result.remark) return {*result.remark};
    if (result.ok() ||
        (!options.debug && result.ending == run::Ending::exited && !program.language.family->traits.has_sanitizers))
        return {};
    Notes hints = one_for_each_cause(hints::ending(program, result));
    if (!options.debug && result.ending == run::Ending::signalled && program.language.family->traits.has_sanitizers)
        add(hints, Note("try-debug"));
    return hints;
}

/// The input, if the source has no use for it but as the arguments of a call.
std::optional<std::string> input_for_a_call(const Options& options, const run::Source& source) {
    if (!options.call && !judge::may_be_called(source)) return std::nullopt;
    if (options.input && *options.input != "-") return judge::load(*options.input);
    if (isatty(STDIN_FILENO) != 0)
        note(options, say("type the arguments, as in `nums = [1, 2], k = 3`; Ctrl-D ends them",
                          "`nums = [1, 2], k = 3`처럼 인자를 입력하세요. 입력의 끝은 Ctrl-D"));
    return judge::load(fs::path("-"));
}

/// Prints the result as the answer, and what the function printed as debug output.
run::Result call_once(const run::Program& program, const std::string& input, const run::Limits& limits) {
    run::Result result = run::Runner(program).run_fresh(input, limits);
    print(result.output);
    result.errors =
        filled(result.errors, {{*program.folders.front() / "source" / program.traced_name, program.source.file}});
    return result;
}

} // namespace

int run_once(const Options& options) {
    run::Source source = solution_of(options);
    // That gets its headers precompiled. A script runs in place, so that its traces name the user's own file.
    if (run::language_of(source).family->traits.has_sanitizers) source = run::with_snapshot(source);
    run::MemoryFile file(run::MemoryFile::Access::read);
    const std::optional<std::string> input = input_for_a_call(options, source);
    if (input) source = as_called(options, source, *input);
    const bool reads_file = input || (options.input && *options.input != "-");
    if (reads_file) file.reset(input ? *input : judge::load(*options.input));
    const run::InterruptCatcher catcher;
    StatusLine status(options.lang);
    status.progressed({});
    const auto sanitized = options.debug ? run::build_sanitized(source) : std::nullopt;
    auto built = sanitized ? *sanitized : run::build(source);
    status.clear();
    if (const auto* error = std::get_if<run::CompileError>(&built))
        return report_compile_error(options, source, *error);

    auto& program = std::get<run::Program>(built);
    const run::Limits limits = sanitized ? hints::prepare_sanitized(program, usual_limits) : usual_limits;
    std::vector<int> streams{reads_file ? file.theirs() : STDIN_FILENO, STDOUT_FILENO};
    if (!options.debug) streams.push_back(STDERR_FILENO);
    if (!reads_file && isatty(STDIN_FILENO) != 0)
        note(options, say("running: type the input; Ctrl-D ends it", "실행 중입니다. 입력하세요. 입력의 끝은 Ctrl-D"));
    const run::Result result =
        source.function ? call_once(program, *input, limits) : run::Runner(program).run_attached(streams, limits);
    print_error(
        report::notes_text({.source = source.file, .hints = hints_on(options, program, result)}, error_style(options)));
    if (isatty(STDERR_FILENO) != 0)
        note(options, say("{:.2f} s, {}", "{:.2f}초, {}", result.cpu_seconds, size_text(result.peak_bytes)));
    return result.ok() ? 0 : 1;
}

} // namespace puri::cli
