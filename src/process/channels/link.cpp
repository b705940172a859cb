#include "process/channels/link.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>

namespace puri::run {
namespace {

std::size_t bytes_in(const Descriptor& pipe) {
    int count = 0;
    ioctl(pipe.number(), FIONREAD, &count);
    return count;
}

std::string take_all(const Descriptor& pipe) {
    std::string text(bytes_in(pipe), '\0');
    if (!text.empty()) text.resize(std::max<ssize_t>(read(pipe.number(), text.data(), text.size()), 0));
    return text;
}

} // namespace

Link::Link() {
    fcntl(from_.reader.number(), F_SETFL, O_NONBLOCK);
}

void Link::open() {
    take_all(to_.reader);
    take_all(from_.reader);
    for (const int theirs : streams()) fcntl(theirs, F_SETFL, 0); // Some runtimes leave them non-blocking.
    // A pipe is at its end only while it has no writer.
    const std::string again = fmt::format("/proc/self/fd/{}", to_.reader.number());
    to_.writer = opened(::open(again.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
    waiting_.clear();
    sent_ = 0;
    ended_ = false;
}

void Link::send(std::string_view text) {
    if (!ended_) waiting_ += text;
    if (sent_ < waiting_.size())
        sent_ += std::max<ssize_t>(write(to_.writer.number(), &waiting_[sent_], waiting_.size() - sent_), 0);
    if (sent_ < waiting_.size()) return;
    waiting_.clear();
    sent_ = 0;
    if (ended_) to_.writer = Descriptor();
}

void Link::end_input() {
    ended_ = true;
    send("");
}

std::string Link::receive() const {
    return take_all(from_.reader);
}

bool Link::has_unread_input() const {
    return !waiting_.empty() || bytes_in(to_.reader) > 0;
}

std::array<pollfd, 2> Link::events() const {
    return {{{from_.reader.number(), POLLIN}, {waiting_.empty() ? -1 : to_.writer.number(), POLLOUT}}};
}

} // namespace puri::run
