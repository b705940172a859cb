#include "cli/publish.hpp"

#include "cli/output.hpp"
#include "languages/family.hpp"
#include "problem/saved_tests.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <utility>

namespace puri::cli {
namespace {

/// The command as typed, with its seed, and without the files that it has written and would not overwrite.
std::vector<std::string> command_again(const Options& options, std::uint64_t seed) {
    std::vector<std::string> words{"puri"};
    bool is_value = false;
    for (const std::string& word : options.words) {
        const std::string flag = word.substr(0, word.find('='));
        const bool writes = flag == "--html" || flag == "--save";
        if (!std::exchange(is_value, writes && flag == word) && !writes && word != "--watch") words.push_back(word);
    }
    if (!options.seed) words.insert(words.end(), {"--seed", std::to_string(seed)});
    return words;
}

std::string report_of(const Options& options, const check::Outcome& outcome, const report::Epilogue& epilogue,
                      const std::optional<report::SourceTable>& table) {
    if (options.json) return report::check_json(outcome, options.lang);
    if (table) return table->row(outcome);
    return (outcome.cases ? report::tests_text : report::check_text)(outcome, epilogue, style_of(options));
}

} // namespace

void publish(const Options& options, const run::Source& solution, check::Outcome& outcome, report::Epilogue epilogue,
             const std::optional<report::SourceTable>& table) {
    epilogue.command = command_again(options, outcome.seed);
    if (options.command == "check" && outcome.counterexample &&
        run::language_of(solution).family->dialect() != nullptr) {
        epilogue.why = epilogue.command;
        *std::ranges::find(epilogue.why, "check") = "why";
    }
    if (options.no_edit)
        for (diagnose::Suspect& suspect : outcome.location->suspects) suspect.edit.reset();
    try {
        if (options.save && outcome.counterexample)
            epilogue.saved = problem::save_counterexample(*options.save, solution.file, outcome.counterexample->trial);
        if (options.html)
            write_out(*options.html,
                      report::check_html(outcome, epilogue, visible(solution.file.filename().native()), options.lang));
    } catch (const Error&) {
        print(report_of(options, outcome, epilogue, table)); // What was found is not lost with the file.
        throw;
    }
    if (options.html != "-" || options.json) print(report_of(options, outcome, epilogue, table));
}

} // namespace puri::cli
