#include "cli/publish.hpp"

#include "cli/output.hpp"
#include "languages/family.hpp"
#include "problem/saved_tests.hpp"
#include "report/json.hpp"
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

} // namespace

void Publisher::begin(const check::Outcome& outcome, const report::Epilogue& epilogue) {
    has_begun_ = !options_.prints_json() && !table_ && options_.html != "-";
    if (has_begun_) print(report::findings_text(outcome, epilogue, style_of(options_)));
}

std::string Publisher::report_of(const check::Outcome& outcome, const report::Epilogue& epilogue) const {
    if (options_.events) return report::result_event(outcome, epilogue, options_.lang);
    if (options_.json) return report::check_json(outcome, epilogue, options_.lang);
    if (table_) return table_->row(outcome, epilogue);
    if (has_begun_) return report::advice_text(outcome, epilogue, style_of(options_));
    return (outcome.cases ? report::tests_text : report::check_text)(outcome, epilogue, style_of(options_));
}

void Publisher::finish(const check::Outcome& outcome, report::Epilogue epilogue) const {
    epilogue.command = command_again(options_, outcome.seed);
    if (options_.command == "check" && outcome.is_sure_failure() &&
        outcome.solution->language.family->dialect() != nullptr) {
        epilogue.why = epilogue.command;
        *std::ranges::find(epilogue.why, "check") = "why";
    }
    if (options_.no_edit) epilogue.location->hide_edits();
    try {
        // A saved test is believed for good, so one that is in doubt is not saved.
        if (options_.save && outcome.is_sure_failure())
            epilogue.saved = problem::save_counterexample(*options_.save, outcome.source, outcome.failure_to_keep());
        if (options_.html)
            write_out(*options_.html, report::check_html(outcome, epilogue, visible(outcome.source.filename().native()),
                                                         options_.lang));
    } catch (const Error&) {
        print(report_of(outcome, epilogue)); // What was found is not lost with the file.
        throw;
    }
    if (options_.html != "-" || options_.json) print(report_of(outcome, epilogue));
}

} // namespace puri::cli
