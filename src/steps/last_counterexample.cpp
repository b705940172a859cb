#include "steps/last_counterexample.hpp"

#include "build/cache.hpp"

#include <array>
#include <sstream>

namespace puri::steps {
namespace {

constexpr std::size_t most_kept_bytes = 4 << 20;

fs::path file_for(const fs::path& source) {
    return run::Cache::usual_folder().parent_path() / "last" / run::digest(fs::weakly_canonical(source).native());
}

/// In the file, each is its length, a space and its bytes.
std::array<std::string*, 7> texts_of(LastCounterexample& last) {
    return {&last.input, &last.expected, &last.actual, &last.source, &last.problem, &last.call, &last.language};
}

/// The spec is not at hand later, so its text is turned into arguments now.
std::string as_arguments(const std::string& input, const functions::Binding& binding) {
    const auto arguments =
        functions::from_lines(input) ? std::nullopt : functions::from_spec(binding.spec, input, binding.names);
    return arguments ? functions::as_lines(*arguments) : input;
}

} // namespace

std::optional<LastCounterexample> counterexample_in(const check::Outcome& outcome) {
    if (!outcome.counterexample) return std::nullopt;
    const judge::Trial& trial = outcome.counterexample->trial;
    const run::Program& solution = *outcome.solution;
    if ((solution.channel && !trial.binding) || !trial.earlier.empty()) return std::nullopt;
    std::error_code absent;
    return LastCounterexample{trial.binding ? as_arguments(trial.input, *trial.binding) : trial.input,
                              trial.expected.value_or(""),
                              trial.run.output.substr(0, most_kept_bytes / 4),
                              trial.decision.difference,
                              *solution.text,
                              fs::is_directory(outcome.problem, absent) ? fs::absolute(outcome.problem).native()
                                                                        : outcome.problem,
                              trial.binding ? trial.binding->target->first().name : "",
                              solution.language.name};
}

void keep_counterexample(const check::Outcome& outcome) try {
    if (!outcome.counterexample) return;
    const fs::path file = file_for(outcome.source);
    fs::remove(file);
    auto last = counterexample_in(outcome);
    if (!last) return;
    std::string record;
    for (const std::string* text : texts_of(*last)) record += fmt::format("{} {}", text->size(), *text);
    if (last->difference) record += fmt::format("{} {}", last->difference->expected, last->difference->actual);
    make_folders(file.parent_path());
    if (record.size() <= most_kept_bytes) write_new_file(file, record);
} catch (const std::exception&) {
    return; // The cache may be full or read-only.
}

std::optional<LastCounterexample> recall_counterexample(const fs::path& source) try {
    std::istringstream record(read_bytes(file_for(source), most_kept_bytes));
    LastCounterexample last;
    for (std::string* text : texts_of(last)) {
        std::size_t size = 0;
        if (!(record >> size) || size > most_kept_bytes) return std::nullopt;
        text->resize(size);
        if (!record.ignore().read(text->data(), std::ssize(*text))) return std::nullopt;
    }
    if (judge::Difference difference; record >> difference.expected >> difference.actual) last.difference = difference;
    return last;
} catch (const Error&) {
    return std::nullopt;
}

} // namespace puri::steps
