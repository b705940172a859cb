#include "statement/rules/gaps.hpp"

#include "functions/examples/shapes.hpp"
#include "spec/number.hpp"
#include "statement/rules/idioms.hpp"
#include "statement/rules/ranges.hpp"

#include <cmath>

namespace puri::statement {
namespace {

using functions::Value;
using Type = Variable::Type;

Formula at_most(Formula a, Formula b) {
    return operation("<=", {std::move(a), std::move(b)});
}

bool has_domain(const Rules& rules, std::size_t text, std::string_view kind = "") {
    return std::ranges::any_of(rules, [&](const Rule& rule) {
        const Formula& condition = rule.condition;
        const bool is_domain = kind.empty()
                                   ? condition.is("letters") || condition.is("one_of") || condition.is("pattern")
                                   : condition.is(kind);
        return is_domain && condition.parts[0].variable == text;
    });
}

/// The numbers that need a range. The length of a text with a pattern follows from that.
std::vector<std::size_t> numbers_of(const Shape& shape, const Rules& rules) {
    std::vector<std::size_t> numbers;
    for (std::size_t id = 0; id < shape.variables.size(); ++id) {
        const Variable& variable = shape.variables[id];
        if (variable.is_numeric() && !variable.same_as &&
            (variable.type != Type::length || !has_domain(rules, variable.partner, "pattern")))
            numbers.push_back(id);
    }
    return numbers;
}

/// Adds the missing ends, one variable at a time, since the bound of one may bound others. `ends_for` gives a Rule for
/// the lower end and for the upper one.
void fill_ends(const Shape& shape, Rules& rules, const auto& ends_for) {
    std::vector<std::size_t> numbers = numbers_of(shape, rules);
    const auto has_upper_bound = [&](std::size_t id) {
        return std::ranges::any_of(
            rules, [&](const Rule& rule) { return rule.condition.is("<=") && mentions(rule.condition.parts[0], id); });
    };
    std::ranges::sort(numbers, {}, [&](std::size_t id) { return std::pair(has_upper_bound(id), id); });
    std::optional<Ranges> ranges;
    for (const std::size_t id : numbers) {
        if (!ranges) ranges.emplace(shape, conditions_of(rules));
        const Range range = (*ranges)[id];
        const bool lacks_low = range.low == -unbounded || (range.low < 0 && shape.variables[id].is_size());
        if (!lacks_low && range.high != unbounded) continue;
        auto [low, high] = ends_for(id, range);
        if (lacks_low) rules.push_back(std::move(low));
        if (range.high == unbounded) rules.push_back(std::move(high));
        ranges.reset();
    }
}

std::pair<Rule, Rule> ends(const Shape& shape, std::size_t id, Range range, const std::string& low_comment = "",
                           const std::string& high_comment = "") {
    return {{at_most(number(range.low), shape.each(id)), low_comment},
            {at_most(shape.each(id), number(range.high)), high_comment}};
}

Rule letters_rule(const Shape& shape, std::size_t text, const spec::Letters& letters, const std::string& comment) {
    Formula members{Formula::Kind::letters};
    for (char letter = ' '; letter <= '~'; ++letter)
        if (letters[letter]) members.text += letter;
    return {operation("letters", {shape.each(text), members}), comment};
}

void add_leaves(const Value& value, std::vector<const Value*>& leaves) {
    if (value.kind != Value::Kind::list && value.kind != Value::Kind::nothing) leaves.push_back(&value);
    for (const Value& item : value.items) add_leaves(item, leaves);
}

class Guesser {
public:
    Guesser(const Shape& shape, const Rules& rules, const Sightings& examples, const std::string& comment)
        : shape_(shape), examples_(examples), comment_(comment), guessed_(rules), sure_(rules) {}

    Completion complete() {
        for (std::size_t id = 0; id < shape_.variables.size(); ++id)
            if (shape_.variables[id].type == Type::text && !has_domain(guessed_, id)) guess_text(id);
        keep_equal_sizes();
        fill_ends(shape_, guessed_, [&](std::size_t id, Range known) { return guess_ends(id, known); });
        if (!is_vouched_for_) return {guessed_};
        fill_ends(shape_, sure_, [&](std::size_t id, Range /*known*/) { return ends(shape_, id, seen(id)); });
        return {guessed_, sure_};
    }

private:
    std::vector<const Value*> values_of(std::size_t id,
                                        std::span<const std::vector<functions::Argument>> examples) const {
        std::vector<const Value*> values;
        for (const auto& arguments : examples)
            for (const auto& [name, value] : arguments)
                if (name == shape_.variables[id].item) add_leaves(value, values);
        return values;
    }

    std::vector<Number> numbers_in(std::size_t id, std::span<const std::vector<functions::Argument>> examples) const {
        std::vector<Number> numbers;
        for (const Value* value : values_of(id, examples))
            numbers.push_back(shape_.variables[id].type == Type::length ? value->text.size()
                                                                        : std::strtold(value->text.c_str(), nullptr));
        return numbers;
    }

    Range seen(std::size_t id) const {
        const std::vector<Number> numbers = numbers_in(id, examples_);
        return numbers.empty() ? Range{1, 1} : Range{std::ranges::min(numbers), std::ranges::max(numbers)};
    }

    void guess_text(std::size_t id) {
        functions::Texts texts;
        for (const Value* value : values_of(id, examples_)) texts.emplace_back(value->text);
        const auto pattern = functions::guessed_shape(texts);
        guessed_.push_back(
            pattern ? Rule{operation("pattern", {shape_.each(id), {Formula::Kind::word, *pattern}}), comment_}
                    : letters_rule(shape_, id, functions::guessed_letters(texts), comment_));
        is_vouched_for_ = false;
    }

    std::pair<Rule, Rule> guess_ends(std::size_t id, Range known) {
        const bool is_size = shape_.variables[id].is_size();
        const Range shown = seen(id);
        // "Are lowercase letters" is also said of what is one letter each.
        constexpr std::size_t telling_letters = 4;
        if (shape_.variables[id].type == Type::length && shown.low == 1 && shown.high == 1 &&
            numbers_in(id, examples_).size() >= telling_letters)
            return ends(shape_, id, shown);
        // A number of which nothing is said may depend on the others in any way.
        is_vouched_for_ &=
            (is_size && shape_.variables[id].axes.empty()) || known.low != -unbounded || known.high != unbounded;
        constexpr Number longest_record = 4;
        const bool is_fixed = is_size && shown.low == shown.high && shown.low > 1 && shown.low <= longest_record &&
                              numbers_in(id, examples_).size() > 1;
        if (is_fixed && known.high == unbounded) return ends(shape_, id, shown, comment_, comment_);
        const auto rounded = [](Number size) {
            return std::max(size,
                            std::min<Number>(1e18, std::pow(10.0L, std::ceil(std::log10(std::max<Number>(size, 10))))));
        };
        const Range wide{shown.low < 0 ? -rounded(-shown.low) : std::min<Number>(shown.low, 1),
                         rounded(std::max(shown.high, known.low))};
        if (const auto vertices = is_size ? std::nullopt : count_that_bounds(id))
            return {ends(shape_, id, wide, comment_).first, {at_most(shape_.each(id), *vertices), comment_}};
        // A list or a text of one item misses nothing, so that bound does not weaken a pass.
        return ends(shape_, id, wide, is_size ? "" : comment_, comment_);
    }

    /// The columns of a list often number the things that a parameter n counts, from 0 or from 1.
    std::optional<Formula> count_that_bounds(std::size_t id) const {
        const auto count =
            std::ranges::find_if(shape_.parameters, [](const std::string& name) { return name == "n" || name == "N"; });
        const auto edges = shape_.groups.find("Edges");
        if (count == shape_.parameters.end() || edges == shape_.groups.end() ||
            std::ranges::count(edges->second.variables, id) == 0)
            return std::nullopt;
        const std::size_t n = shape_.groups.at(*count).variables[0];
        const Number offset =
            std::min(seen(edges->second.variables[0]).low, seen(edges->second.variables[1]).low) == 0 ? -1 : 0;
        for (const auto& example : examples_) {
            const std::vector<Number> own = numbers_in(n, {&example, 1});
            if (own.size() != 1 || std::ranges::any_of(numbers_in(id, {&example, 1}),
                                                       [&](Number value) { return value > own[0] + offset; }))
                return std::nullopt;
        }
        return operation("+", {shape_.each(n), number(offset)});
    }

    /// Sizes that are equal in every example may have to be. The story often says so in words of its own.
    void keep_equal_sizes() {
        const std::vector<std::size_t> numbers = numbers_of(shape_, guessed_);
        const Ranges ranges(shape_, conditions_of(guessed_));
        for (const std::size_t size : numbers) {
            const auto own = one_for_each(size);
            if (!shape_.variables[size].is_size() || !own) continue;
            if (!shape_.variables[size].axes.empty()) keep_alike(size);
            const bool varies = std::set(own->begin(), own->end()).size() > 1;
            const auto other = std::ranges::find_if(numbers, [&](std::size_t id) {
                return (id < size || !shape_.variables[id].is_size()) && shape_.variables[id].axes.empty() &&
                       one_for_each(id) == own;
            });
            if (!varies || other == numbers.end()) continue;
            if (ranges[size].high == unbounded || ranges[*other].high == unbounded)
                equate(guessed_, size, *other, comment_);
            equate(sure_, size, *other, "");
        }
    }

    /// Likewise the lengths of the texts in one list.
    void keep_alike(std::size_t size) {
        const bool has_several = numbers_in(size, examples_).size() > examples_.size();
        if (const auto alike =
                has_several ? in_plain_form(shape_, operation("equal", {shape_.each(size)})) : std::nullopt)
            for (const Formula& condition : *alike) sure_.push_back({condition});
    }

    void equate(Rules& rules, std::size_t a, std::size_t b, const std::string& comment) const {
        rules.push_back({at_most(shape_.each(a), shape_.each(b)), comment});
        rules.push_back({at_most(shape_.each(b), shape_.each(a)), comment});
    }

    /// Its one value in each example. Nothing if an example has several, or none.
    std::optional<std::vector<Number>> one_for_each(std::size_t id) const {
        std::vector<Number> each;
        for (const auto& example : examples_) {
            const std::vector<Number> own = numbers_in(id, {&example, 1});
            if (own.empty() || std::ranges::count(own, own[0]) != std::ssize(own)) return std::nullopt;
            each.push_back(own[0]);
        }
        return each;
    }

    const Shape& shape_;
    const Sightings& examples_;
    const std::string& comment_;
    Rules guessed_;
    Rules sure_;
    bool is_vouched_for_ = true;
};

} // namespace

Rules with_widest_bounds(const Shape& shape, Rules rules) {
    const spec::Letters printable = spec::letters_from(shape.is_of_function() ? ' ' : '!', '~');
    for (std::size_t id = 0; id < shape.variables.size(); ++id)
        if (shape.variables[id].type == Type::text && !has_domain(rules, id))
            rules.push_back(letters_rule(shape, id, printable, ""));
    fill_ends(shape, rules, [&](std::size_t id, Range /*known*/) {
        const Variable& variable = shape.variables[id];
        const Number widest = variable.type == Type::real ? 1e12 : 2e18;
        const Number shortest = variable.type == Type::length && !shape.is_of_function() ? 1 : 0;
        return ends(shape, id, variable.is_size() ? Range{shortest, 1e7} : Range{-widest, widest});
    });
    return rules;
}

Completion completed(const Shape& shape, const Rules& rules, const Sightings& examples,
                     const std::string& guess_comment) {
    return Guesser(shape, rules, examples, guess_comment).complete();
}

std::vector<std::size_t> unbounded_variables(const Shape& shape, const Rules& rules) {
    const Ranges ranges(shape, conditions_of(rules));
    std::vector<std::size_t> numbers = numbers_of(shape, rules);
    std::erase_if(numbers, [&](std::size_t id) { return ranges[id].high != unbounded; });
    return numbers;
}

} // namespace puri::statement
