#include "steps/walkthrough.hpp"

#include "code/outline.hpp"
#include "languages/build.hpp"
#include "languages/family.hpp"
#include "process/channels/channel.hpp"
#include "process/interrupt.hpp"
#include "process/runner.hpp"
#include "steps/log.hpp"
#include "text/amounts.hpp"
#include "text/parts.hpp"
#include "text/unicode.hpp"

namespace puri::steps {
namespace {

constexpr run::Limits plain_limits{
    .cpu_seconds = 5, .memory_bytes = 1024 * run::megabyte, .output_bytes = 16 * run::megabyte};
constexpr run::Limits watched_limits{.cpu_seconds = 30,
                                     .memory_bytes = plain_limits.memory_bytes,
                                     .output_bytes = plain_limits.output_bytes,
                                     .file_bytes = 256 * run::megabyte};

run::Program watched_copy_of(const run::Program& program) {
    const std::string file = visible(program.source.file.native());
    if (!program.language.family->traits.has_steps)
        throw Error(say("puri cannot follow the steps of {}: only those of Python, C, C++ and Java",
                        "{} 코드는 단계별로 따라가지 못합니다. Python, C, C++, Java만 지원합니다",
                        visible(program.language.name)));
    if (program.text->size() > run::most_outlined_bytes)
        throw Error(say("{}: the steps are followed only in a source of up to {}",
                        "{}: {} 이하의 코드만 단계별로 따라갈 수 있습니다", file, size_text(run::most_outlined_bytes)));
    run::Source source = run::source_as_built(program);
    auto built = run::build_watched(source.snapshot ? source : run::with_snapshot(source));
    if (const auto* error = std::get_if<run::CompileError>(&built))
        throw Error(say("{}: the copy that logs its steps does not compile",
                        "{}: 단계를 기록하는 사본이 컴파일되지 않습니다", file),
                    verbatim(visible_head(
                        line_around(error->log, std::min(error->log.find("error"), error->log.size())), 200)));
    return std::get<run::Program>(std::move(built));
}

run::Result run_once(const run::Program& program, std::string_view input, const std::string& expected,
                     const run::Limits& limits) {
    run::Runner runner(program, run::Start::fresh);
    runner.expected = expected;
    return runner.run(input, limits);
}

/// What a program flushes as it ends goes to its last step.
void add_late_output(Recording& run, std::string_view output) {
    for (const Step& step : run.steps) output.remove_prefix(step.printed.size());
    if (!run.steps.empty()) run.steps.back().printed += output;
}

/// How the watched copy ended, and its steps.
std::pair<run::Result, Recording> watch(const run::Program& program, std::string_view input,
                                        const std::string& expected, double deadline) {
    run::Program copy = watched_copy_of(program);
    const run::ScratchFolder scratch;
    const fs::path log_file = scratch.path() / "steps";
    copy.plain.environment.push_back("PURI_STEPS_LOG=" + log_file.native());
    copy.plain.environment.push_back(fmt::format("PURI_MOST_STEPS={}", most_steps));
    copy.plain.allow_writing(scratch.path());
    run::Limits limits = watched_limits;
    limits.deadline = deadline;
    run::Result result = run_once(copy, input, expected, limits);
    // A channel puts what is printed beside the answer before the errors.
    Recording steps =
        read_log(fs::exists(log_file) ? read_bytes(log_file) : "", program.channel ? result.errors : result.output,
                 !result.ok() && !result.broke_a_limit());
    steps.is_cut |= result.broke_a_limit();
    return {std::move(result), std::move(steps)};
}

} // namespace

Recording record(const run::Program& program, std::string_view input, const std::string& expected, double deadline) {
    return watch(program, input, expected, deadline).second;
}

Walkthrough walk_through(const run::Program& program, std::string_view input, const std::string& expected,
                         double deadline) {
    auto plain = run::in_background([&] { return run_once(program, input, expected, plain_limits); });
    auto [watched, steps] = watch(program, input, expected, deadline);
    const bool has_crashed = !watched.ok() && !watched.broke_a_limit();

    Walkthrough walk{.file = program.source.file,
                     .language = std::string(program.language.family->traits.name),
                     .source = *program.text,
                     .is_call = program.source.function != nullptr};
    walk.input = walk.is_call ? program.channel->call_for(input) : std::string(input);
    walk.run = std::move(steps);
    walk.plain = plain.get();
    if (walk.run.steps.empty() && !watched.ok() && walk.plain.ok())
        throw Error(say("{}: the copy that logs its steps does not start",
                        "{}: 단계를 기록하는 사본이 실행되지 않습니다", visible(walk.file.native())),
                    verbatim(visible_tail(watched.errors, 200)));
    if (!program.channel && !walk.run.is_cut) add_late_output(walk.run, watched.output);
    walk.has_crashed = has_crashed && !walk.run.is_cut && !walk.run.steps.empty();
    walk.output = walk.run.is_cut ? walk.plain.output : watched.output;
    // A crash loses what a plain program has not yet flushed.
    walk.differs =
        !walk.run.is_cut && (watched.ok() != walk.plain.ok() || (watched.ok() && watched.output != walk.plain.output));
    return walk;
}

} // namespace puri::steps
