#pragma once

#include "hunt/setup.hpp"

namespace puri::cli {

/// One line on standard error that is rewritten as a check goes on, if that is a terminal. It leaves no trace.
class StatusLine {
public:
    explicit StatusLine(Lang lang);
    ~StatusLine() { clear(); }
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;

    void show(const hunt::Progress& progress);
    void show(const Message& text);
    void clear();

private:
    Lang lang_;
    bool live_;
    bool shown_ = false;
    hunt::Progress::Stage stage_ = hunt::Progress::Stage::building;
    double shown_at_ = 0;
};

} // namespace puri::cli
