#include "spec/infer/shape.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <charconv>

namespace puri::spec::infer {
namespace {

constexpr std::int64_t most_count = 1'000'000'000;
constexpr std::size_t most_query_kinds = 16;
constexpr std::size_t widest_query = 7;

bool is_empty(std::string_view line) {
    return line.find_first_not_of(" \t\r") == std::string_view::npos;
}

} // namespace

Corpus::Corpus(std::span<const std::string> samples, bool keep_empty_lines) {
    for (const std::string& sample : samples) {
        const std::size_t start = lines.size();
        for (std::string_view text : split_lines(sample)) {
            if (is_empty(text) && (!keep_empty_lines || lines.size() == start)) continue;
            const auto more = split_words(text);
            text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
            lines.push_back({text, words.size(), more.size()});
            words.insert(words.end(), more.begin(), more.end());
        }
        while (lines.size() > start && lines.back().width == 0) lines.pop_back();
        for (std::size_t i = lines.size(); i > start + 1; --i)
            if (lines[i - 2].width == lines[i - 1].width) lines[i - 2].alike += lines[i - 1].alike;
        ends.push_back(lines.size());
    }
}

std::int64_t SampleCursor::value_of(const Count& count) const {
    if (!count.first) return count.plus;
    const std::int64_t first = scope[*count.first];
    const std::int64_t second = count.second ? scope[*count.second] : 1;
    return first < 0 || second < 0 ? -1 : count.times * first * second + count.plus;
}

std::vector<SampleCursor> starts_of(const Corpus& corpus) {
    std::vector<SampleCursor> cursors;
    cursors.reserve(corpus.ends.size());
    for (const std::size_t end : corpus.ends) cursors.push_back({cursors.empty() ? 0 : cursors.back().end, end});
    return cursors;
}

bool ShapeReader::read(const Part& part, SampleCursor& cursor) {
    ++steps_;
    if (part.kind == Part::Kind::repeat) return read_repeat(part, cursor);
    if (part.kind == Part::Kind::line) return read_line(part, cursor);
    if (cursor.line == cursor.end) return false;
    if (part.kind == Part::Kind::query && !read_query(part, corpus_.lines[cursor.line])) return false;
    if (trace_ != nullptr) (*trace_)[&part].push_back(cursor.line);
    ++cursor.line;
    return true;
}

bool ShapeReader::read_line(const Part& part, SampleCursor& cursor) {
    const bool ended = cursor.line == cursor.end;
    const Corpus::Line line = ended ? Corpus::Line() : corpus_.lines[cursor.line];
    if (line.width < part.width) return false;
    for (std::size_t i = 0; i < part.width; ++i) {
        const std::int64_t value = parse_integer(corpus_.words[line.first_word + i]).value_or(-1);
        cursor.scope.push_back(value > most_count ? -1 : value);
    }
    const std::int64_t length = part.count ? cursor.value_of(*part.count) : 0;
    // An empty array's line may be left out, and any empty line at the end.
    if (part.width == 0 && length == 0 && (ended || (part.count && line.width > 0))) return true;
    if (length < 0 || line.width != part.width + length) return false;
    if (trace_ != nullptr) (*trace_)[&part].push_back(cursor.line);
    ++cursor.line;
    return true;
}

bool ShapeReader::read_query(const Part& part, const Corpus::Line& line) {
    if (line.width == 0 || line.width > widest_query) return false;
    const std::string_view key = corpus_.words[line.first_word];
    const bool is_number = parse_integer(key).has_value();
    if (is_number && key.size() > 1) return false;
    const auto [known, is_new] = query_widths_.try_emplace({&part, key}, line.width);
    query_came_again_ = query_came_again_ || is_number || !is_new;
    return known->second == line.width && query_widths_.size() <= most_query_kinds;
}

bool ShapeReader::read_repeat(const Part& part, SampleCursor& cursor) {
    const std::size_t left = cursor.end - cursor.line;
    const auto wanted = static_cast<std::size_t>(part.count ? cursor.value_of(*part.count) : 0);
    if (wanted > left) return false;

    // Rows of one width are the bulk of most large inputs, and a search need not look at each.
    const Part& row = part.body.front();
    if (trace_ == nullptr && wanted > 0 && part.body.size() == 1 && row.kind == Part::Kind::line && !row.count) {
        const Corpus::Line& first = corpus_.lines[cursor.line];
        cursor.line += wanted;
        return first.width == row.width && first.alike >= wanted;
    }

    const auto closes = [&] {
        return cursor.line == cursor.end || (!part.closing.empty() && corpus_.lines[cursor.line].text == part.closing);
    };
    const std::size_t outer = cursor.scope.size();
    std::size_t passes = 0;
    for (; part.count ? passes < wanted : !closes(); ++passes) {
        const std::size_t start = cursor.line;
        for (const Part& inner : part.body)
            if (!read(inner, cursor)) return false;
        if (cursor.line == start) return false;
        cursor.scope.resize(outer);
    }
    if (trace_ != nullptr) (*trace_)[&part].push_back(passes);
    return part.closing.empty() || cursor.line++ < cursor.end;
}

Trace trace_of(const Shape& shape, const Corpus& corpus) {
    Trace trace;
    ShapeReader reader(corpus, &trace);
    for (SampleCursor& cursor : starts_of(corpus))
        for (const Part& part : shape) reader.read(part, cursor);
    return trace;
}

} // namespace puri::spec::infer
