#pragma once

#include "hunt/events.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace puri::cli {

/// "hunting: 120 inputs" and so on.
Message words_for(const hunt::Progress& progress);

/// One line on standard error, if that is a terminal, that tells what is being done and for how long so far.
/// It leaves no trace. Thread-safe.
class StatusLine final : public hunt::EventSink {
public:
    explicit StatusLine(Lang lang);
    ~StatusLine() override { clear(); }
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;

    void progressed(const hunt::Progress& progress) override;
    void show(const Message& text);

    /// Until the next `show`.
    void clear();

private:
    void draw();

    Lang lang_;
    std::mutex mutex_;
    std::condition_variable_any never_notified_;
    Message text_;
    bool is_building_ = false;
    double since_ = 0;
    std::jthread drawing_;
};

/// Makes room for a message. A live status line comes back below that.
void erase_status_line();

} // namespace puri::cli
