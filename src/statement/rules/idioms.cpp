#include "statement/rules/idioms.hpp"

#include "spec/number.hpp"
#include "text/words.hpp"

namespace puri::statement {
namespace {

using Kind = Formula::Kind;
using Type = Variable::Type;

class Idioms {
public:
    explicit Idioms(const Shape& shape) : shape_(shape) {}

    Formulas plain;

    /// False if it cannot be put plainly.
    bool add(const Formula& condition) {
        if (condition.kind != Kind::operation) return false;
        const Formulas& parts = condition.parts;
        if (condition.is("text")) return true;
        if (condition.is(">") || condition.is(">="))
            return add(operation(condition.is(">") ? "<" : "<=", {parts[1], parts[0]}));
        if (is_among(condition.text, "< <= = !=")) return add_comparison(condition.text, parts[0], parts[1]);
        if (condition.is("letters") || condition.is("one_of")) return add_domain(condition);
        if (condition.is("positions")) return add_positions(parts[0]);
        if (condition.is("equal")) return add_equal_sizes(parts[0]);
        if (condition.is("vary")) return add_not_all_equal(parts);
        if (condition.is("distinct")) return add_distinct(parts);
        if (condition.is("falling") || condition.is("never_rising"))
            return keep(
                operation(condition.is("falling") ? "increasing" : "sorted", {operation("-", {number(0), parts[0]})}));
        if (condition.is("no_leading_zero")) return add_no_leading_zero(parts[0]);
        // Whether the edges have a direction or not, a simple graph keeps that promise.
        if (condition.is("no_edge_twice")) return keep(operation("simple", parts));
        if (is_among(condition.text, "balanced prime")) return keep(condition);
        return is_among(condition.text, "sorted increasing permutation tree simple connected acyclic search_tree") &&
               std::ranges::all_of(parts, [&](const Formula& part) { return is_list(part); }) && keep(condition);
    }

private:
    bool keep(Formula condition) {
        plain.push_back(std::move(condition));
        return true;
    }

    bool is_list(const Formula& formula) const {
        return formula.kind == Kind::variable && formula.parts.size() < shape_.variables[formula.variable].axes.size();
    }

    bool is_text(const Formula& formula) const {
        return formula.kind == Kind::word || formula.is("letter") ||
               (formula.kind == Kind::variable && shape_.variables[formula.variable].type == Type::text);
    }

    bool is_wording(const Formula& formula) const {
        return shape_.is_of_function() && is_text(formula) && formula.kind == Kind::variable && formula.parts.empty() &&
               !shape_.variables[formula.variable].is_numeral;
    }

    /// The list that `a` and `b` are two elements of, as `A[i]` and `A[j]` are.
    static std::optional<Formula> list_of_both(const Formula& a, const Formula& b) {
        if (a.kind != Kind::variable || b.kind != Kind::variable || a.variable != b.variable || a.parts.empty() ||
            !std::equal(a.parts.begin(), a.parts.end() - 1, b.parts.begin(), b.parts.end() - 1))
            return std::nullopt;
        Formula list = a;
        list.parts.pop_back();
        return list;
    }

    static bool are_any_two(const Formula& a, const Formula& b) {
        return list_of_both(a, b) && is_any_position(a.parts.back()) && is_any_position(b.parts.back()) && a != b;
    }

    /// How far `b` comes after `a` in their list.
    static Number distance(const Formula& a, const Formula& b) {
        if (!list_of_both(a, b)) return 0;
        const auto [from, before] = with_offset(a.parts.back());
        const auto [to, after] = with_offset(b.parts.back());
        return is_any_position(from) && from == to ? after - before : 0;
    }

    bool add_comparison(const std::string& sign, const Formula& a, const Formula& b) {
        if (a.kind == Kind::list || b.kind == Kind::list) return sign == "!=" && add_unequal_tuples(a, b);
        if (sign == "!=" && are_any_two(a, b)) return keep(operation("distinct", {*list_of_both(a, b)}));
        if (sign[0] == '<' && distance(a, b) == 1)
            return add(operation(sign == "<" ? "increasing" : "sorted", {*list_of_both(a, b)}));
        if (sign[0] == '<' && distance(a, b) == -1)
            return add(operation(sign == "<" ? "falling" : "never_rising", {*list_of_both(a, b)}));
        if (sign == "<=" && (a.is("any_letter") || b.is("any_letter"))) return add_digits(a, b);
        // Programmers writes `1 <= s <= 100` for the length of a text.
        if (sign[0] == '<' && is_wording(a) && b.is_number()) return add_comparison(sign, length_of(a), b);
        if (sign[0] == '<' && a.is_number() && is_wording(b)) return add_comparison(sign, a, length_of(b));
        if (is_text(a) != is_text(b)) return false;
        if (a == b && sign != "<" && sign != "!=") return true;
        const bool bounds_nothing =
            sign == "=" && with_offset(a).first.kind != Kind::variable && with_offset(b).first.kind != Kind::variable;
        if (sign == "!=" || is_text(a) || bounds_nothing) return keep(operation(sign, {a, b}));
        if (sign == "=") return add_comparison("<=", a, b) && add_comparison("<=", b, a);
        if (a.is("abs"))
            return add_comparison(sign, a.parts[0], b) &&
                   add_comparison(sign, operation("-", {number(0), b}), a.parts[0]);
        return keep(operation("<=", {a, operation("-", {b, number(sign == "<" ? 1 : 0)})}));
    }

    /// Each value is from 1 to the length of its list.
    bool add_positions(const Formula& list) {
        if (!is_list(list)) return false;
        const Formula value = shape_.each(list.variable);
        return add_comparison("<=", number(1), value) &&
               add_comparison("<=", value, shape_.axes[value.parts.back().variable].count);
    }

    /// Rows that are equally long in the examples share their count already.
    bool add_equal_sizes(const Formula& size) {
        if (!is_each(shape_, size) || !shape_.variables[size.variable].is_size() || size.parts.size() > 1)
            return size.is_number();
        const auto is_given = [&](const Formula& given) { return mentions(given, size.variable); };
        if (size.parts.empty() || std::ranges::any_of(shape_.givens, is_given)) return true;
        Formula all = size;
        all.parts.clear();
        return keep(operation("=", {operation("min", {all}), operation("max", {all})}));
    }

    /// As in `1 <= A[i][j]`, for a grid of digits.
    bool add_digits(const Formula& low, const Formula& high) {
        if (!low.is_number() && !high.is_number()) return false;
        Formula digits{Kind::letters};
        for (int digit = 0; digit <= 9; ++digit)
            if (low.is_number() ? digit >= low.number : digit <= high.number)
                digits.text += static_cast<char>('0' + digit);
        return add_domain(operation("letters", {low.is_number() ? high : low, digits}));
    }

    bool add_unequal_tuples(const Formula& a, const Formula& b) {
        if (a.kind != b.kind || a.parts.size() != b.parts.size()) return false;
        Formulas lists;
        Formulas differences;
        for (std::size_t at = 0; at < a.parts.size(); ++at) {
            if (are_any_two(a.parts[at], b.parts[at])) lists.push_back(*list_of_both(a.parts[at], b.parts[at]));
            differences.push_back(operation("!=", {a.parts[at], b.parts[at]}));
        }
        return keep(lists.size() == a.parts.size() ? operation("distinct", lists) : operation("either", differences));
    }

    bool add_distinct(const Formulas& subjects) {
        const auto holds_lists = [&](const Formula& subject) {
            return is_list(subject.kind == Kind::list ? subject.parts[0] : subject);
        };
        if (std::ranges::all_of(subjects, holds_lists)) {
            // On AtCoder, "A and B are distinct" may be said of the two lists together.
            if (subjects.size() > 1 && !shape_.is_of_function()) return false;
            for (const Formula& subject : subjects)
                keep(operation("distinct", subject.kind == Kind::list ? subject.parts : Formulas{subject}));
            return true;
        }
        const Formulas& singles = subjects.size() == 1 && subjects[0].kind == Kind::list ? subjects[0].parts : subjects;
        if (singles.size() < 2 || std::ranges::any_of(singles, holds_lists)) return false;
        for (auto a = singles.begin(); a != singles.end(); ++a)
            if (!std::all_of(a + 1, singles.end(), [&](const Formula& b) { return add_comparison("!=", *a, b); }))
                return false;
        return true;
    }

    bool add_not_all_equal(const Formulas& subjects) {
        if (subjects.size() == 1)
            return is_list(subjects[0]) &&
                   keep(operation("!=", {operation("min", subjects), operation("max", subjects)}));
        Formulas differences;
        for (const Formula& other : std::span(subjects).subspan(1))
            differences.push_back(operation("!=", {subjects[0], other}));
        return std::ranges::none_of(subjects, [&](const Formula& each) { return is_list(each); }) &&
               keep(operation("either", differences));
    }

    bool add_no_leading_zero(const Formula& text) {
        if (!is_text(text) || !is_each(shape_, text)) return false;
        const Formula starts_well = operation("!=", {operation("letter", {text, number(1)}), {Kind::word, "0"}});
        return keep(operation("either", {operation("<=", {length_of(text), number(1)}), starts_well}));
    }

    Formula length_of(Formula text) const {
        text.variable = shape_.variables[text.variable].partner;
        return text;
    }

    static void add_members(const Formula& item, Formulas& members) {
        if (item.kind != Kind::list)
            members.push_back(item);
        else
            for (const Formula& part : item.parts) add_members(part, members);
    }

    /// Gives `letters(text, class)`, or `one_of(variable, members...)` with members of the variable's type.
    bool add_domain(const Formula& condition) {
        Formula subject = condition.parts[0];
        const bool is_of_letters = condition.is("letters") || subject.is("any_letter");
        if (subject.is("any_letter")) subject = Formula(subject.parts[0]);
        if (!is_each(shape_, subject)) return false;
        if (shape_.variables[subject.variable].type == Type::length) {
            if (!is_of_letters) return condition.parts.size() == 2 && add_comparison("=", subject, condition.parts[1]);
            subject.variable = shape_.variables[subject.variable].partner;
        }
        Formulas members;
        add_members({Kind::list, "", {condition.parts.begin() + 1, condition.parts.end()}}, members);
        if (members.empty()) return false;
        const bool has_class = std::ranges::count(members, Kind::letters, &Formula::kind) > 0;
        const bool has_words = std::ranges::any_of(
            members, [](const Formula& member) { return member.kind == Kind::word && member.text.size() > 1; });
        if (is_text(subject) && (has_class || (is_of_letters && !has_words)))
            return add_letters(subject, members, !is_of_letters);
        for (Formula& member : members) {
            if (is_text(subject) && member.is_number())
                member = {Kind::word, std::to_string(static_cast<long>(member.number))};
            if (const auto value = spec::parse_integer(member.text); value && !is_text(subject))
                member = number(*value);
            if (member.kind != (is_text(subject) ? Kind::word : Kind::number)) return false;
        }
        const auto [least, most] = std::ranges::minmax(members, {}, &Formula::number);
        if (!is_text(subject) && most.number == least.number + 1)
            return add_comparison("<=", least, subject) && add_comparison("<=", subject, most);
        members.insert(members.begin(), subject);
        return keep(operation("one_of", members));
    }

    bool add_letters(const Formula& text, const Formulas& members, bool is_one_letter) {
        Formula letters{Kind::letters};
        for (const Formula& member : members) {
            const std::string own = member.is_number() ? std::to_string(static_cast<long>(member.number)) : member.text;
            if (member.kind != Kind::letters && (own.size() != 1 || (member.kind != Kind::word && !member.is_number())))
                return false;
            letters.text += own;
        }
        return keep(operation("letters", {text, letters})) &&
               (!is_one_letter || add_comparison("=", length_of(text), number(1)));
    }

    const Shape& shape_;
};

} // namespace

std::optional<Formulas> in_plain_form(const Shape& shape, const Formula& condition) {
    Idioms idioms(shape);
    return idioms.add(condition) ? std::optional(std::move(idioms.plain)) : std::nullopt;
}

} // namespace puri::statement
