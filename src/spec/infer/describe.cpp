#include "spec/infer/describe.hpp"

#include "spec/infer/conditions.hpp"
#include "spec/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace puri::spec::infer {
namespace {

using Role = Column::Role;
using Lines = std::vector<std::size_t>;

/// The least that the value in `slot` should be, if any of `parts` is counted by it.
std::optional<std::int64_t> least_as_count(std::span<const Part> parts, std::size_t slot) {
    std::optional<std::int64_t> least;
    for (const Part& part : parts) {
        if (part.count && (part.count->first == slot || part.count->second == slot))
            least = std::max({least.value_or(1), 1 - part.count->plus});
        least = std::max(least, least_as_count(part.body, slot));
    }
    return least;
}

/// Whether `parts` are a count and then a repeat of something more than a row.
bool counts_cases(std::span<const Part> parts) {
    return parts.size() == 2 && parts[1].count && parts[1].count->first == 0 && parts[1].body.size() > 1;
}

bool is_edge(const Column& from, const Column& to) {
    return from.role == Role::cell && to.role == Role::cell && from.above != nullptr && from.above == to.above &&
           from.above->role == Role::header;
}

/// The usual names of such a value in a problem's statement, the likeliest first.
std::string_view names_for(const std::vector<Column*>& columns, std::size_t i) {
    const Column& column = *columns[i];
    if (column.role == Role::line) return "line";
    if (column.role == Role::array) return "a b c d";
    if (column.numbers.empty()) return column.role == Role::cell && column.length != nullptr ? "row" : "s p";
    if (column.counts_cases) return "t";
    if (column.role == Role::header || column.least_as_count) return "n m k q";
    const auto is_range = [](const Column& end) { return end.below != nullptr && !end.never_at_below; };
    if (i + 1 < columns.size() && is_range(*columns[i + 1])) return "l";
    if (is_range(column)) return "r";
    if (i + 1 < columns.size() && is_edge(column, *columns[i + 1])) return "u v";
    return i > 0 && is_edge(*columns[i - 1], column) ? "v w" : "x y z w";
}

/// A statement that waits for its text: an item's domain is known only at the end, since a later line may show that
/// the item is a length.
struct Finding {
    enum class Kind { line, require, repeat, either };
    Kind kind = Kind::line;
    std::string text; ///< The fixed first word of a line, a condition, or the passes of a repeat.
    Message grounds;  ///< What the samples showed, for the comment.
    std::vector<Column*> items;
    std::string count; ///< Of the last item, if that is an array.
    std::vector<std::vector<Finding>> blocks;
};

SpecWriter written(const std::vector<Finding>& findings, Widening bounds, Lang lang) {
    SpecWriter writer;
    for (const Finding& finding : findings) {
        Message grounds = finding.grounds;
        std::vector<std::string> words(finding.text.empty() ? 0 : 1, finding.text);
        for (const Column* item : finding.items) {
            words.push_back(
                item_text(item->name, domain_of(*item, bounds), item->role == Role::array ? finding.count : ""));
            grounds += item == finding.items.front() ? say("saw ", "예제에서는 ") : verbatim(", ");
            if (bounds == Widening::guessed) grounds += seen_in(*item);
        }
        std::vector<SpecWriter> blocks;
        blocks.reserve(finding.blocks.size());
        for (const auto& block : finding.blocks) blocks.push_back(written(block, bounds, lang));
        const std::string comment =
            bounds == Widening::guessed && !grounds.empty() ? guess_comment(grounds).in(lang) : "";
        switch (finding.kind) {
        case Finding::Kind::line: writer.line(words, comment); break;
        case Finding::Kind::require: writer.require(finding.text, comment); break;
        case Finding::Kind::repeat: writer.repeat(finding.text, blocks[0], comment); break;
        case Finding::Kind::either: writer.either(blocks); break;
        }
    }
    return writer;
}

/// Gathers the values of each item of a shape, names the item, and finds the conditions that its values meet.
class Describer {
public:
    Describer(const Shape& shape, const Corpus& corpus, Widening bounds, bool with_conditions)
        : corpus_(corpus), trace_(trace_of(shape, corpus)), bounds_(bounds), with_conditions_(with_conditions) {}

    /// Adds the parts of one block, whose repeat made `passes`. Returns the conditions on the lists that it reads.
    std::vector<std::string> add_block(std::span<const Part> parts, const Lines& passes) {
        const std::size_t outer = scope_.size();
        std::vector<std::string> conditions;
        for (; !parts.empty(); parts = parts.subspan(1)) {
            const Part& part = parts.front();
            const bool is_row = !passes.empty() && parts.size() == 1 && scope_.size() == outer;
            if (part.kind == Part::Kind::repeat)
                add_repeat(part);
            else if (part.kind == Part::Kind::query || (is_row && !part.count && splits_by_first_word(part)))
                add_queries(trace_[&part]);
            else
                conditions = add_line(parts, trace_[&part], is_row ? passes : Lines());
        }
        scope_.resize(outer);
        return conditions;
    }

    const std::vector<Finding>& findings() const { return block_; }

private:
    void require(const std::vector<std::string>& conditions) {
        if (!with_conditions_) return;
        for (const std::string& condition : conditions)
            block_.push_back({Finding::Kind::require, condition, say("true of every sample", "모든 예제에서 성립")});
    }

    std::string count_text(const Count& count) const {
        if (!count.first) return std::to_string(count.plus);
        return (count.times != 1 ? fmt::format("{}*", count.times) : "") + scope_[*count.first]->name +
               (count.second ? '*' + scope_[*count.second]->name : "") +
               (count.plus != 0 ? fmt::format("{:+}", count.plus) : "");
    }

    void add_repeat(const Part& part) {
        const Lines& passes = trace_[&part];
        Finding repeat{Finding::Kind::repeat};
        if (part.count) {
            repeat.text = count_text(*part.count);
        } else {
            repeat.text = fmt::format("{} until {}", range_of_passes(passes, bounds_),
                                      part.closing.empty() ? "eof" : literal_text(part.closing));
            repeat.grounds = say("saw at most {} passes", "예제에서는 최대 {}번", std::ranges::max(passes));
        }
        std::vector<Finding> around = std::exchange(block_, {});
        ++depth_;
        const auto conditions = add_block(part.body, passes);
        --depth_;
        repeat.blocks.push_back(std::exchange(block_, std::move(around)));
        block_.push_back(std::move(repeat));
        require(conditions);
    }

    std::map<std::string_view, Lines> by_first_word(const Lines& lines) const {
        std::map<std::string_view, Lines> kinds;
        for (const std::size_t line : lines) kinds[corpus_.words[corpus_.lines[line].first_word]].push_back(line);
        return kinds;
    }

    /// Rows of one width are queries too, if a first word from a short list decides how long another word can be.
    bool splits_by_first_word(const Part& part) {
        const auto starts_a_query = [&](std::size_t line) {
            const std::string_view word = corpus_.words[corpus_.lines[line].first_word];
            return !parse_integer(word) || (word.size() == 1 && word <= "4");
        };
        const Lines& lines = trace_[&part];
        if (part.width < 2 || !std::ranges::all_of(lines, starts_a_query)) return false;
        const auto kinds = by_first_word(lines);
        if (kinds.size() > 4 || lines.size() < 3 * kinds.size()) return false;
        for (std::size_t i = 1; i < part.width; ++i) {
            std::set<std::size_t> longest;
            for (const auto& [word, rows] : kinds) {
                const auto length = [&](std::size_t line) {
                    return corpus_.words[corpus_.lines[line].first_word + i].size();
                };
                if (rows.size() >= 2) longest.insert(length(std::ranges::max(rows, {}, length)));
            }
            if (!longest.empty() && *longest.rbegin() >= *longest.begin() + 2) return true;
        }
        return false;
    }

    void add_queries(const Lines& lines) {
        Finding either{Finding::Kind::either};
        for (const auto& [word, rows] : by_first_word(lines)) {
            const std::size_t outer = scope_.size();
            std::vector<Column*> columns;
            for (std::size_t i = 1; i < corpus_.lines[rows.front()].width; ++i)
                columns.push_back(&add_column(Role::cell, rows, i, columns));
            either.blocks.push_back(
                {named_line(parse_integer(word) ? std::string(word) : literal_text(word), columns)});
            scope_.resize(outer);
        }
        if (!either.blocks.empty()) block_.push_back(either.blocks.size() == 1 ? either.blocks[0][0] : either);
    }

    /// Adds the first of `parts`. It is the only line of a repeat if that made `passes`.
    std::vector<std::string> add_line(std::span<const Part> parts, const Lines& lines, const Lines& passes) {
        const Part& part = parts.front();
        std::vector<Column*> columns;
        columns.reserve(part.width + 1);
        for (std::size_t i = 0; i < part.width; ++i)
            columns.push_back(&add_column(passes.empty() ? Role::header : Role::cell, lines, i, columns,
                                          least_as_count(parts, scope_.size())));
        if (part.width == 1 && scope_.size() == 1 && depth_ == 0) columns[0]->counts_cases = counts_cases(parts);
        if (part.count) columns.push_back(&add_column(Role::array, lines, part.width, {}));
        if (part.kind == Part::Kind::text) columns.push_back(&add_column(Role::line, lines, 0, {}));
        block_.push_back(named_line("", columns));
        if (part.count) block_.back().count = count_text(*part.count);
        if (part.count) require(conditions_on(*columns.back(), bounds_));

        std::vector<std::string> conditions;
        for (std::size_t i = 0; i < part.width && !passes.empty(); ++i) {
            columns[i]->lists = passes;
            const bool edges = i + 1 < part.width && is_edge(*columns[i], *columns[i + 1]);
            auto more = edges ? conditions_on_edges(*columns[i], *columns[i + 1], bounds_)
                              : conditions_on(*columns[i], bounds_);
            std::ranges::move(more, std::back_inserter(conditions));
            i += edges ? 1 : 0;
        }
        return conditions;
    }

    /// Gathers word `index` of each of `lines`, or for an array the words from there on.
    Column& add_column(Role role, const Lines& lines, std::size_t index, const std::vector<Column*>& before,
                       std::optional<std::int64_t> counts = {}) {
        Column& column = columns_.emplace_back(Column{.role = role, .least_as_count = counts});
        for (const std::size_t number : lines) {
            const Corpus::Line& line = corpus_.lines[number];
            const std::size_t length = role == Role::array ? line.width - index : 1;
            if (role == Role::array) column.lists.push_back(length);
            column.lines.insert(column.lines.end(), length, number);
            for (std::size_t i = 0; i < length; ++i)
                column.words.push_back(role == Role::line ? line.text : corpus_.words[line.first_word + index + i]);
        }
        // An array that was always empty may hold anything.
        if (column.words.empty()) return column = {.role = role, .words = {"1"}, .numbers = {1}};
        relate(column, scope_, before.empty() ? nullptr : before.back(), bounds_);
        if (role == Role::header || role == Role::cell) scope_.push_back(&column);
        return column;
    }

    Finding named_line(const std::string& first_word, const std::vector<Column*>& columns) {
        for (std::size_t i = 0; i < columns.size(); ++i) columns[i]->name = names_.take(names_for(columns, i));
        return {.text = first_word, .items = columns};
    }

    const Corpus& corpus_;
    Trace trace_;
    Widening bounds_;
    bool with_conditions_;
    std::deque<Column> columns_;
    std::vector<Column*> scope_;
    ItemNames names_;
    std::size_t depth_ = 0;
    std::vector<Finding> block_; ///< The one that is being added to.
};

} // namespace

std::string describe(const Shape& shape, const Corpus& corpus, Widening bounds, Lang lang, bool with_conditions) {
    Describer describer(shape, corpus, bounds, with_conditions);
    describer.add_block(shape, {});
    return written(describer.findings(), bounds, lang).text();
}

} // namespace puri::spec::infer
