#include "cli/event_lines.hpp"

#include "cli/output.hpp"
#include "cli/status_line.hpp"
#include "report/json.hpp"

namespace puri::cli {

void EventLines::progressed(const hunt::Progress& progress) {
    constexpr double least_seconds_apart = 0.1;
    const std::scoped_lock lock(mutex_);
    if (stage_ == progress.stage && run::now() < printed_at_ + least_seconds_apart) return;
    stage_ = progress.stage;
    printed_at_ = run::now();
    print(report::stage_event(progress, words_for(progress).in(lang_)));
}

void EventLines::tested(const judge::Trial& test) {
    const std::scoped_lock lock(mutex_);
    print(report::test_event(test, lang_));
}

void EventLines::found(const judge::Trial& counterexample) {
    const std::scoped_lock lock(mutex_);
    print(report::counterexample_event(counterexample, lang_));
}

} // namespace puri::cli
