#include "spec/cursor.hpp"

#include <algorithm>

namespace puri::spec {

std::string_view Cursor::line_at(std::size_t start) const {
    const std::size_t end = text_.find('\n', start);
    std::string_view line = text_.substr(start, end - start);
    if (!exact_ && end != std::string_view::npos && line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

std::size_t Cursor::after(std::size_t start) const {
    const std::size_t end = text_.find('\n', start);
    return end == std::string_view::npos ? text_.size() : end + 1;
}

bool Cursor::is_empty(std::string_view line) const {
    return exact_ ? line.empty() : line.find_first_not_of(" \t") == std::string_view::npos;
}

std::size_t Cursor::next_filled() const {
    std::size_t start = next_;
    while (!exact_ && start < text_.size() && is_empty(line_at(start))) start = after(start);
    return start;
}

bool Cursor::load() {
    const std::size_t start = next_filled();
    if (start >= text_.size()) return false;
    at_ = start;
    end_ = start + line_at(start).size();
    next_ = after(end_);
    loaded_ = true;
    after_word_ = false;
    return true;
}

bool Cursor::has_word() {
    std::size_t start = at_;
    while (!exact_ && start < end_ && is_gap(text_[start])) ++start;
    return start < end_;
}

std::string_view Cursor::take_word() {
    if (after_word_) ++at_;
    while (!exact_ && is_gap(text_[at_])) ++at_;
    const std::size_t start = at_;
    while (at_ < end_ && !is_gap(text_[at_])) ++at_;
    after_word_ = true;
    return text_.substr(start, at_ - start);
}

std::string_view Cursor::take_rest() {
    const std::size_t start = std::min(at_ + (after_word_ ? 1 : 0), end_);
    at_ = end_;
    return text_.substr(start, end_ - start);
}

} // namespace puri::spec
