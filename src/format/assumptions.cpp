#include "format/assumptions.hpp"

#include "judge/test_data.hpp"
#include "spec/measures.hpp"
#include "spec/number.hpp"
#include "text/parts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace puri::format {
namespace {

/// A line of code, with the comments above it and beside it.
struct CommentedLine {
    std::string comment;
    std::string_view code;
};

std::vector<CommentedLine> commented_lines(std::string_view source) {
    std::vector<CommentedLine> lines(1);
    for (const std::string_view line : split_lines(source)) {
        const std::size_t slashes = std::min(line.find("//"), line.size());
        for (const std::string_view word : split_words(line.substr(slashes)))
            if (word != "//") lines.back().comment.append(lines.back().comment.empty() ? "" : " ").append(word);
        lines.back().code = line.substr(0, slashes);
        if (slashes == line.size() || !split_words(lines.back().code).empty()) lines.emplace_back();
    }
    return lines;
}

/// In testcase.ac, "CHECK:" marks a place where the statement is silent.
bool admits_an_assumption(std::string_view comment) {
    return contains(comment, "CHECK:") || contains(lower_case(comment), "assum");
}

/// The name of the integer that `code` reads, without an index: "a" for `inf.readInt(1, 9, "a_i")`.
std::string integer_read_in(std::string_view code) {
    if (!contains(code, "readInt") && !contains(code, "readLong")) return "";
    const std::string_view name = between(code, "\"", "\"");
    return std::string(name.substr(0, std::min(name.find("_i"), name.find('['))));
}

/// testcase.ac's rule for a number of test cases that the statement does not bound is to allow 100000, and many of its
/// validators follow it without saying so.
bool caps_the_cases(const CommentedLine& line) {
    const std::string name = lower_case(integer_read_in(line.code));
    const bool counts_cases = is_among(name, "t tc") || contains(name, "test") || contains(name, "case");
    return counts_cases && (contains(line.code, " 100000,") || contains(line.code, " 100'000,"));
}

/// The greatest magnitude that the value `name` has in an input. Nothing if the input does not show it.
std::optional<std::int64_t> magnitude_of(const std::string& name, const spec::Spec& spec, std::string_view input) {
    if (!spec) return std::nullopt;
    const std::string own = lower_case(name);
    std::optional<std::int64_t> greatest;
    for (const auto& [measure, value] : spec::measures_of(spec, input))
        if (is_among(lower_case(measure.formula()), fmt::format("{0} max({0}) min({0})", own)))
            greatest = std::max(greatest.value_or(0), value < 0 ? -(value + 1) : value);
    return greatest;
}

/// For a value that cannot be found by its name: it is no greater than this.
std::int64_t greatest_number_in(std::string_view input) {
    std::int64_t greatest = 0;
    for (const std::string_view word : split_words(input))
        greatest = std::max(greatest, spec::parse_integer(word).value_or(0));
    return greatest;
}

} // namespace

Assumptions::Assumptions(std::string_view validator, const judge::Problem& problem, const spec::Spec& learned) {
    constexpr std::size_t most_columns = 240;
    for (const CommentedLine& line : commented_lines(validator)) {
        const bool admits = admits_an_assumption(line.comment);
        if (admits && first_comment_.empty())
            first_comment_ = visible_head(filled(line.comment, {{"CHECK: ", ""}}), most_columns);
        const std::string name = integer_read_in(line.code);
        if (!name.empty() && (admits || (problem.published && caps_the_cases(line)))) bounds_.push_back({name});
    }
    for (AssumedBound& bound : bounds_)
        for (const judge::Test& test : problem.tests)
            if (test.sample)
                bound.most_in_samples = std::max(bound.most_in_samples,
                                                 magnitude_of(bound.name, learned, judge::input_of(test)).value_or(0));
}

std::optional<Note> Assumptions::doubt_about(const judge::Trial& failure, const spec::Spec& learned) const {
    // What any judge's tests can be taken to reach. Time adds up over the cases, so there even a few more matter.
    const std::int64_t modest = failure.is_tle_or_mle() ? 10 : 100;
    for (const auto& [name, most_in_samples] : bounds_) {
        const auto measured = magnitude_of(name, learned, failure.input);
        const std::int64_t value = measured ? *measured : greatest_number_in(failure.input);
        if (value > std::max(modest, most_in_samples)) return Note("bound-assumed", visible(name), value);
    }
    return std::nullopt;
}

} // namespace puri::format
