#include "functions/choice.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <functional>
#include <set>

namespace puri::functions {
namespace {

bool is_of_solution(const Function& function) {
    return function.class_name() == "Solution";
}

/// Leaves those that fit, unless none does.
template <class Fits>
void prefer(std::vector<Function>& functions, const Fits& fits) {
    if (std::ranges::any_of(functions, fits)) std::erase_if(functions, std::not_fn(fits));
}

/// Whether a token outside the function and its overloads has its name, at an offset that `counts`.
template <class Counts>
bool is_mentioned(const run::Code& code, const Function& function, std::span<const Function> all,
                  const Counts& counts) {
    return std::ranges::any_of(code.tokens(), [&](std::string_view token) {
        const std::size_t offset = code.offset_of(token);
        const auto is_its_own = [&](const Function& other) {
            return other.name == function.name && other.begin <= offset && offset < other.end;
        };
        return token == function.name && std::ranges::none_of(all, is_its_own) && counts(offset);
    });
}

/// A call from `main`, or from outside every function, is its author's own trial.
bool is_a_helper(const run::Code& code, const Function& function, std::span<const Function> all) {
    return is_mentioned(code, function, all, [&](std::size_t offset) {
        return std::ranges::any_of(all, [&](const Function& user) {
            return user.begin < offset && offset < user.end && user.name != "main" &&
                   (!is_of_solution(function) || is_of_solution(user));
        });
    });
}

bool has_names(const Function& function, std::span<const std::string> names) {
    return function.required() <= names.size() && names.size() <= function.parameters.size() &&
           std::ranges::equal(std::span(function.parameters).first(names.size()), names, {}, &Parameter::name);
}

} // namespace

std::optional<Function> function_named(std::span<const Function> all, std::string_view name) {
    std::vector<Function> named;
    std::ranges::copy_if(all, std::back_inserter(named),
                         [&](const Function& function) { return function.name == name && !function.is_constructor(); });
    prefer(named, [](const Function& function) { return !function.is_private; });
    prefer(named, [](const Function& function) { return function.owner.empty() || is_of_solution(function); });
    return named.empty() ? std::nullopt : std::optional(named[0]);
}

std::optional<Function> unused_function(const run::Code& code, std::span<const Function> all,
                                        std::span<const std::string> names) {
    constexpr std::size_t most_functions = 300;
    if (all.size() > most_functions) return std::nullopt;
    std::vector<Function> open(all.begin(), all.end());
    prefer(open, is_of_solution);
    std::erase_if(open, [](const Function& function) { return function.is_constructor() || function.name == "main"; });
    prefer(open, [](const Function& function) { return !function.is_private; });
    prefer(open, [](const Function& function) { return function.owner.empty(); });
    std::erase_if(open, [](const Function& function) { return function.parameters.empty(); });
    if (open.empty()) return std::nullopt;

    const auto is_unused = [&](const Function& function) { return !is_a_helper(code, function, all); };
    const auto fits = [&](const Function& function) { return has_names(function, names); };
    std::vector<Function> unused = open;
    prefer(unused, is_unused);
    // Elsewhere, two that are unused may be a pair such as `encode` and `decode`, of which neither gives the answer.
    if (is_of_solution(open[0])) prefer(unused, fits);
    const auto is_an_overload = [&](const Function& function) { return function.name == unused[0].name; };
    if (!std::ranges::all_of(unused, is_an_overload) || (!fits(unused[0]) && std::ranges::any_of(open, fits)))
        return std::nullopt;
    return unused[0];
}

bool is_only_a_function(const Caller& caller, const run::Code& code) {
    if (caller.has_entry(code)) return false;
    const std::vector<Function> all = caller.functions_in(code);
    if (const auto usual = function_named(all, usual_name)) return !usual->parameters.empty() || usual->takes_more;
    if (std::ranges::any_of(all, is_of_solution)) return true;
    const auto unused = unused_function(code, all, {});
    return unused && !is_mentioned(code, *unused, all, [](std::size_t /*offset*/) { return true; });
}

bool has_unused_class(const run::Code& code, std::span<const Function> all) {
    const auto& tokens = code.tokens();
    std::set<std::string_view> unused;
    for (const Function& function : all)
        if (!function.owner.empty()) unused.insert(function.class_name());
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at)
        if (tokens[at + 1] == "(" && unused.contains(tokens[at]) && !is_among(tokens[at - 1], "class function") &&
            std::ranges::count(all, code.offset_of(tokens[at]), &Function::begin) == 0)
            unused.erase(tokens[at]);
    return !unused.empty();
}

std::optional<Target> class_quoted_in(std::string_view text, std::span<const Function> all) {
    const auto place = [&](const Function& method) {
        return method.owner.empty() ? std::string_view::npos : text.find('"' + std::string(method.class_name()) + '"');
    };
    const auto first = std::ranges::min_element(all, {}, place);
    if (first == all.end() || place(*first) == std::string_view::npos) return std::nullopt;
    Target target{.is_class = true};
    for (const bool is_constructor : {true, false})
        for (const Function& function : all)
            if (function.owner == first->owner && !function.is_private && function.is_constructor() == is_constructor)
                target.functions.push_back(function);
    if (target.functions.empty() || !target.first().is_constructor())
        target.functions.insert(target.functions.begin(),
                                {std::string(first->class_name()), first->owner, {}, {"void"}});
    return target;
}

void infer_nodes(const run::Code& code, Function& function) {
    const bool has_tree = code.find(". left") || code.find(". right");
    if (!has_tree && !code.find(". next")) return;
    for (Parameter& parameter : function.parameters) {
        const std::string& name = parameter.name;
        const auto has = [&](const char* member) { return code.find(name + " . " + member).has_value(); };
        const bool is_named_so = contains(lower_case(name), "root") || name.starts_with("head");
        const bool is_indexed = code.find(name + " [") || code.find("in " + name) || has("length");
        if (!parameter.type.text.empty() || is_indexed) continue;
        if (has("left") || has("right") || has("next") || has("val") || is_named_so)
            parameter.type.linked = has("next") || !has_tree || name.starts_with("head") ? Linked::list : Linked::tree;
    }
}

} // namespace puri::functions
