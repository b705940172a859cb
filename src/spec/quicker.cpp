#include "spec/quicker.hpp"

#include "spec/syntax.hpp"

namespace puri::spec {
namespace {

/// The repeat whose pass number an index follows, or the root.
FieldId pass_in(const Expr& index) {
    FieldId pass = root;
    for_each_part(index, [&](const Expr& part) {
        if (part.op == Op::ordinal) pass = part.field;
    });
    return pass;
}

/// 1 for `j+1`, and -1 for `j-1`. Nothing unless it is the pass number and a constant.
std::optional<Wide> shift_of(const Expr& index) {
    if (index.op == Op::ordinal) return 0;
    const bool is_sum = index.op == Op::add || index.op == Op::subtract;
    if (!is_sum || index.args[0].op != Op::ordinal || index.args[1].op != Op::number) return std::nullopt;
    return index.op == Op::add ? index.args[1].number.units : -index.args[1].number.units;
}

std::string about_two_elements(const Expr& comparison) {
    const auto is_element = [](const Expr& side) { return side.op == Op::index && side.args[0].op == Op::name; };
    if (!std::ranges::all_of(comparison.args, is_element)) return "";
    const auto& left = comparison.args[0].args;
    const auto& right = comparison.args[1].args;
    if (left[0].field != right[0].field || pass_in(left[1]) == root || pass_in(right[1]) == root) return "";
    if (pass_in(left[1]) != pass_in(right[1]))
        return comparison.op == Op::unequal ? "distinct(" + left[0].text + ")" : "";
    if (!shift_of(left[1]) || !shift_of(right[1]) || comparison.op >= Op::equal) return "";
    const Wide step = *shift_of(right[1]) - *shift_of(left[1]);
    if (step != 1 && step != -1) return "";
    return fmt::format("{}({}{})", comparison.op == Op::less ? "increasing" : "sorted", step < 0 ? "-" : "",
                       left[0].text);
}

std::string quicker(const Expr& comparison) {
    const Expr& left = comparison.args[0];
    const Expr& right = comparison.args[1];
    if (right.op != Op::number || left.args.size() != 2 || left.args[0].op != Op::name || pass_in(left.args[1]) == root)
        return about_two_elements(comparison);
    const std::string argument = "(" + left.args[0].text + ")";
    if (left.op == Op::modulo && comparison.op == Op::unequal && right.number == Number{0}) return "prime" + argument;
    if (left.op != Op::count || right.number != Number{1}) return "";
    return comparison.op == Op::equal     ? "permutation" + argument
           : comparison.op == Op::at_most ? "distinct" + argument
                                          : "";
}

void add_hints(const Syntax& syntax, const Block& block, Notes& hints) {
    for (const Statement& statement : block) {
        for (const Block& inner : statement.blocks) add_hints(syntax, inner, hints);
        if (statement.kind != Statement::Kind::require) continue;
        for_each_part(statement.condition, [&](const Expr& part) {
            if (const std::string word = is_comparison(part.op) ? quicker(part) : ""; !word.empty())
                add(hints, Note("slow-spec", syntax.quote(part.where), word));
        });
    }
}

} // namespace

Notes quicker_ways(const Spec& spec) {
    Notes hints;
    if (spec) add_hints(*spec, spec->body, hints);
    return hints;
}

} // namespace puri::spec
