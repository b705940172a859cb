#include "statement/rules/spec_text.hpp"

#include "spec/infer.hpp"
#include "statement/rules/expression_text.hpp"
#include "statement/rules/ranges.hpp"
#include "text/unicode.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace puri::statement {
namespace {

using spec::SpecWriter;
using Type = Variable::Type;

/// Which operand of a `<=` a bound is.
enum Side : std::size_t { lower = 0, upper = 1 };

/// Each with its text.
using Bounds = std::vector<std::pair<Formula, std::string>>;

/// Walks the lines of the input. A rule becomes a range where it can, and else a `require` as early as it can.
class RuleWriter {
public:
    RuleWriter(const Shape& shape, const Rules& rules)
        : shape_(shape), rules_(rules), ranges_(shape, conditions_of(rules)), is_said_(rules.size()) {
        scope_.names = shape.item_names;
        for (std::size_t axis = 0; axis < shape.axes.size(); ++axis) scope_.passes[axis] = shape.axes[axis].list_name;
    }

    std::optional<std::string> text() {
        const SpecWriter out = block_of(shape_.parts);
        return is_whole_ && std::ranges::count(is_said_, false) == 0 ? std::optional(out.text()) : std::nullopt;
    }

private:
    SpecWriter block_of(const std::vector<Part>& parts) {
        SpecWriter out;
        for (const Part& part : parts) {
            if (part.axis)
                add_repeat(part, out);
            else if (!part.blocks.empty())
                add_choice(part, out);
            else
                add_line(part, out);
            add_conditions(out);
        }
        return out;
    }

    void add_repeat(const Part& repeat, SpecWriter& out) {
        const std::string count = count_of(*repeat.axis);
        scope_.axes.push_back(*repeat.axis);
        const SpecWriter body = block_of(repeat.blocks[0]);
        scope_.axes.pop_back();
        const std::string& pass = scope_.passes[*repeat.axis];
        out.repeat(pass.empty() ? count : count + " as " + pass, body);
    }

    /// Each branch that reads a variable needs the rules for it.
    void add_choice(const Part& choice, SpecWriter& out) {
        const auto variables = scope_.variables;
        const auto was_said = is_said_;
        auto is_said_in_one = is_said_;
        auto read_in_one = variables;
        std::vector<SpecWriter> branches;
        for (const std::vector<Part>& branch : choice.blocks) {
            scope_.variables = variables;
            is_said_ = was_said;
            branches.push_back(block_of(branch));
            read_in_one.merge(scope_.variables);
            for (std::size_t rule = 0; rule < rules_.size(); ++rule)
                is_said_in_one[rule] = is_said_in_one[rule] || is_said_[rule];
        }
        scope_.variables = read_in_one;
        is_said_ = is_said_in_one;
        out.either(branches);
    }

    void add_line(const Part& line, SpecWriter& out) {
        std::vector<std::string> items;
        for (const Part::Item& item : line.items) {
            if (item.variable && shape_.variables[*item.variable].same_as) return;
            items.push_back(item.variable ? item_of(*item.variable) : item.literal);
        }
        if (!line.list_name.empty()) items.push_back("as " + line.list_name);
        out.line(items, fmt::to_string(fmt::join(std::exchange(comments_, {}), "; ")));
    }

    void add_conditions(SpecWriter& out) {
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            const auto& [condition, comment] = rules_[rule];
            if (is_said_[rule]) continue;
            Scope scope = scope_;
            ExpressionWriter writer(shape_, scope, true);
            const auto text = writer.text_of(condition);
            if (!text) continue;
            is_said_[rule] = true;
            const auto earlier = std::span(rules_).first(rule);
            if (ranges_.imply(condition) || std::ranges::count(earlier, condition, &Rule::condition) > 0) continue;
            scope_ = std::move(scope);
            const std::vector<std::string> loops = writer.loops();
            if (loops.empty()) out.require(*text, comment);
            SpecWriter inner;
            inner.require(*text);
            for (std::size_t loop = loops.size(); loop-- > 1;) {
                SpecWriter outer;
                outer.repeat(loops[loop], inner);
                inner = outer;
            }
            if (!loops.empty()) out.repeat(loops[0], inner, comment);
        }
    }

    std::string count_of(std::size_t axis) {
        const auto text = ExpressionWriter(shape_, scope_).text_of(shape_.axes[axis].count);
        is_whole_ &= text.has_value();
        return text.value_or("");
    }

    void note_as_said(std::size_t rule) {
        is_said_[rule] = true;
        const std::string& comment = rules_[rule].comment;
        if (comment.empty() || std::ranges::count(comments_, comment) > 0) return;
        // The mark of a guess counts only at the start of a comment.
        comments_.insert(spec::holds_guesses("# " + comment) ? comments_.begin() : comments_.end(), comment);
    }

    std::string item_of(std::size_t id) {
        const Variable& variable = shape_.variables[id];
        const bool is_array = variable.axes.size() > scope_.axes.size();
        const std::string count = is_array ? count_of(variable.axes.back()) : "";
        scope_.variables.insert(id);
        if (variable.type == Type::text) scope_.variables.insert(variable.partner);
        if (is_array) scope_.axes.push_back(scope_.array.emplace(variable.axes.back()));
        const std::string domain = domain_of(id);
        if (is_array) scope_.axes.pop_back();
        scope_.array.reset();
        if (variable.type == Type::tree) return spec::item_text(variable.item, spec::binary_tree_text(count, domain));
        return spec::item_text(variable.item, domain, count);
    }

    std::string domain_of(std::size_t id) {
        const Variable& variable = shape_.variables[id];
        constexpr std::size_t decimals = 6;
        if (variable.type == Type::truth) return spec::choice_text(std::vector<std::string>{"true", "false"});
        spec::Letters letters = ~spec::Letters();
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            const Formula& condition = rules_[rule].condition;
            if (!is_domain(condition) || condition.parts[0].variable != id) continue;
            note_as_said(rule);
            if (condition.is("pattern")) return condition.parts[1].text;
            if (condition.is("one_of")) return set_of(std::span(condition.parts).subspan(1));
            spec::Letters own;
            for (const unsigned char letter : condition.parts[1].text) own.set(letter % own.size());
            letters &= own;
        }
        if (variable.type == Type::text) return spec::letters_text(letters, range_of(variable.partner));
        return variable.type == Type::real ? spec::real_text(range_of(id), decimals) : range_of(id);
    }

    static std::string set_of(std::span<const Formula> members) {
        std::vector<std::string> texts;
        for (const Formula& member : members) {
            std::string text = member.is_number() ? number_text(member.number) : member.text;
            if (std::ranges::count(texts, text) == 0) texts.push_back(std::move(text));
        }
        return members[0].is_number() ? fmt::format("{{{}}}", fmt::join(texts, ",")) : spec::choice_text(texts);
    }

    std::string range_of(std::size_t id) {
        const Bounds lows = bounds_on(id, id, lower, 0);
        const Bounds highs = bounds_on(id, id, upper, 0);
        const std::string low = tightest(id, lower, lows, highs);
        const std::string high = tightest(id, upper, highs, lows);
        return low == high && shape_.variables[id].type == Type::length ? low : spec::range_text(low, high);
    }

    /// The tightest of the variable's own range and the bounds that can be said here, without those that add nothing.
    std::string tightest(std::size_t id, Side side, const Bounds& bounds, const Bounds& opposite) const {
        const Number own = side == upper ? ranges_[id].high : ranges_[id].low;
        bool needs_own = true;
        std::vector<std::string> texts;
        for (const auto& [bound, text] : bounds) {
            const Range range = ranges_.of(bound);
            const bool is_equal =
                !bound.is_number() && std::ranges::count(opposite, text, &Bounds::value_type::second) > 0;
            if (!is_equal && (side == upper ? range.low >= own : range.high <= own)) continue;
            const auto is_known_equal = [&](const auto& earlier) {
                return &earlier.first < &bound && says(earlier.first, bound) && says(bound, earlier.first);
            };
            if (is_equal && std::ranges::any_of(bounds, is_known_equal)) continue;
            needs_own &= side == upper ? range.high > own : range.low < own;
            if (std::ranges::count(texts, text) == 0) texts.push_back(text);
        }
        if (needs_own) texts.push_back(number_text(own));
        return texts.size() == 1 ? texts[0]
                                 : fmt::format("{}({})", side == upper ? "min" : "max", fmt::join(texts, ","));
    }

    bool says(const Formula& less, const Formula& greater) const {
        return std::ranges::count(rules_, operation("<=", {less, greater}), &Rule::condition) > 0;
    }

    /// The bounds on `id` that the item `declared` can use. In `L <= R <= N`, N bounds L too.
    Bounds bounds_on(std::size_t id, std::size_t declared, Side side, Number offset,
                     std::set<std::size_t> passed = {}) {
        Bounds bounds;
        constexpr std::size_t longest_chain = 6;
        if (passed.size() == longest_chain || !passed.insert(id).second) return bounds;
        for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
            const Formula& condition = rules_[rule].condition;
            if (!condition.is("<=")) continue;
            const auto [value, shift] = with_offset(condition.parts[1 - side]);
            if (!is_each(shape_, value) || value.variable != id) continue;
            const Formula bound = operation("+", {condition.parts[side], number(offset - shift)});
            if (mentions(bound, declared) || (id == declared && is_said_[rule])) continue;
            ExpressionWriter writer(shape_, scope_);
            if (id == declared && !writer.text_of(value)) continue;
            if (const auto text = writer.text_of(bound)) {
                bounds.emplace_back(bound, *text);
                if (id == declared) note_as_said(rule);
            } else if (const auto [next, further] = with_offset(bound);
                       is_each(shape_, next) && is_alongside(next.variable, declared)) {
                std::ranges::move(bounds_on(next.variable, declared, side, further, passed),
                                  std::back_inserter(bounds));
            }
        }
        return bounds;
    }

    /// Whether `later` has a value for each value of `variable`.
    bool is_alongside(std::size_t later, std::size_t variable) const {
        return !scope_.variables.contains(later) &&
               shape_.variables[later].axes.size() <= shape_.variables[variable].axes.size();
    }

    static bool is_domain(const Formula& condition) {
        return condition.is("letters") || condition.is("one_of") || condition.is("pattern");
    }

    const Shape& shape_;
    const Rules& rules_;
    Ranges ranges_;
    Scope scope_;
    std::vector<bool> is_said_;
    std::vector<std::string> comments_; ///< For the line that is being written.
    bool is_whole_ = true;
};

} // namespace

Formulas conditions_of(const Rules& rules) {
    Formulas conditions;
    conditions.reserve(rules.size());
    for (const Rule& rule : rules) conditions.push_back(rule.condition);
    return conditions;
}

std::optional<std::string> spec_text(const Shape& shape, const Rules& rules) {
    return RuleWriter(shape, rules).text();
}

} // namespace puri::statement
