#pragma once

#include "spec/number.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puri::spec::infer {

/// The lines of all the samples, one after another, as views into them.
struct Corpus {
    struct Line {
        std::string_view text;
        std::size_t first_word = 0;
        std::size_t width = 0; ///< In words.
        std::size_t alike = 1; ///< How many lines in a row, from this one on, have this width.
    };

    std::vector<std::string_view> words;
    std::vector<Line> lines;
    std::vector<std::size_t> ends; ///< For each sample, the line after its last.

    /// Empty lines at either end of a sample are always dropped.
    Corpus(std::span<const std::string> samples, bool keep_empty_lines);
};

/// times * first * second + plus, where the factors are single values in scope, numbered from the start of the input.
struct Count {
    std::optional<std::size_t> first;
    std::optional<std::size_t> second;
    std::int64_t times = 1;
    std::int64_t plus = 0;
};

/// One statement of a spec, without its names and bounds.
struct Part {
    enum class Kind {
        line,   ///< `width` single values, then an array if there is a `count`.
        query,  ///< A line whose first word decides its width.
        text,   ///< Any line.
        repeat, ///< `body`, `count` times; without one, until the line `closing` or the end.
    };
    Kind kind = Kind::line;
    std::size_t width = 0;
    std::optional<Count> count;
    std::string_view closing;
    std::vector<Part> body;
};

using Shape = std::vector<Part>;

/// A place in one sample.
struct SampleCursor {
    std::size_t line = 0;
    std::size_t end = 0;
    std::vector<std::int64_t> scope; ///< The single values read; -1 for one that cannot be a count.

    /// The value of `count` here; negative if it is not a valid count.
    std::int64_t value_of(const Count& count) const;
};

std::vector<SampleCursor> starts_of(const Corpus& corpus);

/// For each line part, the lines that it read; for each repeat, the number of passes each time that it ran.
using Trace = std::map<const Part*, std::vector<std::size_t>>;

class ShapeReader {
public:
    explicit ShapeReader(const Corpus& corpus, Trace* trace = nullptr) : corpus_(corpus), trace_(trace) {}

    /// Moves `cursor` past `part`, or returns false if that does not fit.
    bool read(const Part& part, SampleCursor& cursor);

    std::size_t steps() const { return steps_; }

    /// Whether several queries were read, and each began with a new word.
    bool took_prose_for_queries() const { return query_widths_.size() > 2 && !query_came_again_; }

private:
    bool read_line(const Part& part, SampleCursor& cursor);
    bool read_query(const Part& part, const Corpus::Line& line);
    bool read_repeat(const Part& part, SampleCursor& cursor);

    const Corpus& corpus_;
    Trace* trace_;
    std::map<std::pair<const Part*, std::string_view>, std::size_t> query_widths_;
    bool query_came_again_ = false;
    std::size_t steps_ = 0;
};

/// The trace of a shape that fits every sample.
Trace trace_of(const Shape& shape, const Corpus& corpus);

} // namespace puri::spec::infer
