#include "text/scanner.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>

namespace puri {
namespace {

constexpr std::size_t block_bytes = 1 << 16;
constexpr std::size_t first_block_bytes = 1 << 12; // A sample then touches one page.
constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// The bytes of the separator that `text` starts with, or 0.
std::size_t separator_length(std::string_view text) {
    const char first = text.front();
    if (first == ' ' || (first >= '\t' && first <= '\r') || first == ',' || first == ';') return 1;
    if (static_cast<unsigned char>(first) < 0x80) return 0;
    for (const std::string_view space : {"\u00a0", "\u202f", "\u3000", "\u200b", "\ufeff"})
        if (text.starts_with(space)) return space.size();
    return 0;
}

} // namespace

std::string origin_of(const fs::path& path) {
    return path == "-" ? "<stdin>" : path.string();
}

void Scanner::Close::operator()(std::FILE* file) const {
    if (file != stdin) std::fclose(file);
}

Scanner::Scanner(std::string origin, std::string_view text) : origin_(std::move(origin)) {
    open_window(text);
}

Scanner::Scanner(const fs::path& path)
    : origin_(origin_of(path)), file_(path == "-" ? stdin : std::fopen(path.c_str(), "rbe")) {
    if (!file_) throw cannot_read(path, errno);
    read_block();
    if (buffer_.starts_with(utf8_mark)) buffer_.erase(0, utf8_mark.size());
    // Only UTF-8 can be cut at any line feed; the other encodings are decoded whole.
    if (const std::string start = buffer_.substr(0, 4); decode(start) != start) {
        while (read_block())
            if (buffer_.size() > most_file_bytes)
                throw Error(say("{} is larger than the limit of {} MB for text that is not UTF-8",
                                "{}: UTF-8이 아닌 파일의 크기 제한({} MB)을 넘습니다", visible(origin_),
                                most_file_bytes >> 20));
        buffer_ = decode(std::move(buffer_));
    }
}

bool Scanner::read_block() {
    if (!file_) return false;
    const std::size_t held = buffer_.size();
    const std::size_t wanted = buffer_.capacity() < first_block_bytes ? first_block_bytes : block_bytes;
    buffer_.resize(held + wanted);
    const std::size_t got = std::fread(&buffer_[held], 1, wanted, file_.get());
    if (std::ferror(file_.get()) != 0) throw cannot_read(origin_, errno);
    buffer_.resize(held + got);
    if (got < wanted) file_.reset();
    return got > 0;
}

bool Scanner::next_window() {
    if (!file_ && buffer_.size() <= text_.size()) return false;
    if (field_.data() != nullptr) left_behind_ = place_of(field_.end());
    field_ = {};
    buffer_.erase(0, text_.size());
    for (std::size_t searched = 0; file_ && buffer_.find('\n', searched) == std::string::npos; read_block()) {
        searched = buffer_.size();
        if (searched > most_line_bytes)
            throw Error(place_at(origin_, buffer_, 0, line_),
                        say("this line is longer than the limit of {} MB", "한 줄의 길이 제한({} MB)을 넘습니다",
                            most_line_bytes >> 20));
    }
    open_window(std::string_view(buffer_).substr(0, file_ ? buffer_.rfind('\n') + 1 : buffer_.size()));
    return !text_.empty();
}

void Scanner::open_window(std::string_view text) {
    text_ = text;
    at_ = 0;
    // With no line feed in it, this is all that is left of the text, and any lines in it end in a bare CR.
    if (contains(text, '\n') || !contains(text, '\r')) return;
    buffer_ = std::string(text);
    std::ranges::replace(buffer_, '\r', '\n');
    text_ = buffer_;
}

bool Scanner::more() {
    while (at_ < text_.size() || next_window()) {
        const std::size_t length = separator_length(text_.substr(at_));
        if (length == 0) return true;
        if (text_[at_] == '\n') ++line_;
        at_ += length;
    }
    return false;
}

std::string_view Scanner::field() {
    if (!more()) {
        field_.remove_prefix(field_.size());
        return {};
    }
    const std::size_t start = at_;
    while (at_ < text_.size() && separator_length(text_.substr(at_)) == 0) ++at_;
    field_ = text_.substr(start, at_ - start);
    field_line_ = line_;
    ++fields_;
    return field_;
}

std::string_view Scanner::digits(const Message& what) {
    std::string_view text = field();
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || !std::ranges::all_of(text, is_digit)) throw expected(what);
    if (negative) throw error(say("{} cannot be negative", "{} 자리에 음수는 올 수 없습니다", what));
    return text.substr(std::min(text.find_first_not_of('0'), text.size() - 1));
}

std::uint64_t Scanner::number(const Message& what, std::uint64_t low, std::uint64_t high) {
    const std::string_view text = digits(what);
    std::uint64_t value = 0;
    if (std::from_chars(text.begin(), text.end(), value).ec == std::errc{} && low <= value && value <= high)
        return value;
    throw error(say("{} must be from {} to {}, not {}", "{} 값은 {} 이상 {} 이하여야 합니다 (입력: {})", what, low,
                    high, visible_head(text, 24)));
}

std::size_t Scanner::skim(LineShape shape, std::span<ShortLine> lines) {
    if (!more() || breaks() == 0) return 0;
    const LinesRead read = read_short_lines(text_, at_, shape, lines);
    if (read.lines == 0) return 0;
    at_ += read.bytes;
    line_ += read.lines;
    field_line_ = line_ - 1;
    field_ = text_.substr(at_ - (text_[at_ - 2] == '\r' ? 2 : 1), 0);
    return read.lines;
}

Place Scanner::place_of(const char* spot) const {
    const std::size_t offset = spot - text_.data();
    const std::size_t line_start = text_.substr(0, offset).rfind('\n') + 1;
    return place_at(origin_, text_.substr(line_start), offset - line_start, field_line_);
}

Error Scanner::error(Message cause, Message advice) const {
    const Place place = field_.data() != nullptr ? place_of(field_.begin()) : left_behind_.value_or(Place{origin_});
    return {place, std::move(cause), std::move(advice)};
}

Error Scanner::expected(const Message& what) const {
    if (fields_ == 0)
        return error(
            say("the input is empty; it should start with {}", "입력이 비어 있습니다. 맨 처음에 올 값: {}", what));
    if (field_.empty()) return error(say("the input ends before {}", "{} 자리에서 입력이 끝났습니다", what));
    const Message title = say("if this line is a title, remove it: the input starts with the data",
                              "이 줄이 제목이라면 지워 주세요. 입력은 데이터로 바로 시작해야 합니다");
    const bool wordy = fields_ == 1 && !is_digit(field_.front());
    return error(
        say("expected {}, but found '{}'", "{} 자리에 올 수 없는 값입니다: '{}'", what, visible_head(field_, 24)),
        wordy ? title : Message{});
}

} // namespace puri
