#pragma once

#include "hunt/events.hpp"

#include <mutex>

namespace puri::cli {

/// Prints the events of a check on standard output, for --events.
class EventLines final : public hunt::EventSink {
public:
    explicit EventLines(Lang lang) : lang_(lang) {}

    /// Within one stage, at most ten times a second.
    void progressed(const hunt::Progress& progress) override;
    void tested(const judge::Trial& test) override;
    void found(const judge::Trial& counterexample) override;

private:
    Lang lang_;
    std::mutex mutex_;
    std::optional<hunt::Progress::Stage> stage_;
    double printed_at_ = 0;
};

} // namespace puri::cli
