#include "judge/trusted.hpp"

#include "languages/build.hpp"
#include "languages/family.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace puri::judge {
namespace {

constexpr std::size_t line_width = 200;

/// The line of a compiler's log that says the most.
std::string first_complaint(const std::string& log) {
    for (const std::string_view line : split_lines(log))
        if (contains(line, "error") || contains(line, "Error")) return visible_head(line, line_width);
    return last_words(log, 1);
}

} // namespace

run::Program build_trusted(const run::Source& source, const Message& role) {
    auto built = run::build(source);
    if (auto* program = std::get_if<run::Program>(&built)) return std::move(*program);
    const std::string& log = std::get<run::CompileError>(built).log;
    throw Error(say("the {} {} does not build: {}", "{} {} 빌드 실패: {}", role, visible(source.file.native()),
                    first_complaint(log)),
                run::language_of(source).family->library_advice(log));
}

Message ending_of(const run::Result& result) {
    if (result.rejection)
        return say("was rejected by the interactor: {}", "인터랙터가 거부함: {}", last_words(*result.rejection, 1));
    switch (result.ending) {
    case run::Ending::exited:
        if (result.thread_crashed) return say("crashed in a thread", "스레드에서 예외 발생");
        return say("exited with status {}", "종료 코드 {}", result.code);
    case run::Ending::signalled: return say("was killed by signal {}", "시그널 {}", result.code);
    case run::Ending::output_limit: return say("printed too much", "출력 초과");
    case run::Ending::memory_limit: return say("ran out of memory", "메모리 초과");
    default: return say("ran out of time", "시간 초과");
    }
}

bool threw(const run::Program& program, const run::Result& result) {
    const run::Family& own = *program.language.family;
    if (!own.traits.name.empty()) return own.uncaught(result.errors, "").has_value();
    // A language from the settings may well run on one of these runtimes, as Kotlin does on Java's.
    return std::ranges::any_of(run::built_in_families(), [&](const run::Family* family) {
        return family->uncaught(result.errors, "").has_value();
    });
}

bool ran_out_of_stack(const run::Program& program, const run::Result& result) {
    const auto error = result.ok() ? std::nullopt : program.language.family->uncaught(result.errors, "");
    return error && error->is_about(notes::stack_overflow);
}

std::string last_words(std::string_view text, std::size_t most_lines) {
    auto lines = split_lines(text);
    std::erase(lines, "");
    std::string words;
    for (std::size_t i = lines.size() - std::min(lines.size(), most_lines); i < lines.size(); ++i)
        words += (words.empty() ? "" : "\n") + visible_head(lines[i], line_width);
    return words;
}

run::Allowance allowance_for(const Problem& problem, const run::Language& language) {
    if (!problem.allowances) return language.allowance;
    auto row = problem.allowances->find(language.name);
    if (row == problem.allowances->end()) row = problem.allowances->find(language.family->traits.name);
    run::Allowance allowance = row == problem.allowances->end() ? run::Allowance() : row->second;
    allowance.least_megabytes = language.allowance.least_megabytes; // The runtime here may be larger than the judge's.
    return allowance;
}

run::Limits reference_limits(const Problem& problem, const run::Language& language) {
    run::Limits limits = language.allowance.added_to(problem.limits);
    limits.cpu_seconds += 1;
    limits.memory_bytes = std::max(limits.memory_bytes, trusted_limits.memory_bytes);
    return limits;
}

run::Limits judged_limits(const Problem& problem, const run::Language& language) {
    return allowance_for(problem, language).added_to(problem.limits);
}

} // namespace puri::judge
