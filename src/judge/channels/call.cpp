#include "judge/channels/call.hpp"

#include "functions/arguments.hpp"
#include "functions/call_channel.hpp"
#include "functions/spec_text.hpp"
#include "judge/channels/function.hpp"
#include "judge/generators.hpp"
#include "judge/test_data.hpp"
#include "text/parts.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace puri::judge {
namespace {

using functions::Function;
using functions::name_like;
using functions::names_in;
using functions::Target;

/// Those that have no default, and those after them that are among `known`.
std::vector<std::string> parameters_of(const Function& function, std::span<const std::string> known) {
    std::vector<std::string> names;
    for (const functions::Parameter& parameter : function.parameters) {
        if (parameter.optional && !name_like(parameter.name, known)) break;
        names.push_back(parameter.name);
    }
    return names;
}

/// Nothing if there is no reference, or it has no such function.
std::optional<Function> function_of_reference(const Problem& problem) {
    try {
        if (problem.references.empty()) return std::nullopt;
        return target_in(problem.references[0], problem, true).first();
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// What the solution leaves undeclared is as the reference declares it: the nodes, and that nothing is returned.
void inherit_types(Function& function, const Function& reference) {
    const auto inherit = [](functions::Type& own, const functions::Type& other) {
        if (own.text.empty() && (other.is_linked() || other.is_void()))
            own = {.text = other.text, .depth = other.depth, .linked = other.linked};
    };
    for (std::size_t place = 0; place < std::min(function.parameters.size(), reference.parameters.size()); ++place)
        inherit(function.parameters[place].type, reference.parameters[place].type);
    inherit(function.result, reference.result);
}

/// In any order and any case.
bool are_same(const std::vector<std::string>& names, const std::vector<std::string>& others) {
    return std::ranges::is_permutation(names, others, {}, lower_case, lower_case);
}

/// A parameter that was renamed may happen to have the name of another value.
void expect_same(const run::Source& source, const std::vector<std::string>& own,
                 const std::vector<std::string>& references) {
    if (own.size() != references.size() || are_same(own, references)) return;
    throw Error(say("{}: its parameters are ({}), and the reference's are ({})",
                    "{}: 매개변수가 ({})인데 정답 코드는 ({})입니다", visible(source.file.native()),
                    visible(fmt::to_string(fmt::join(own, ", "))),
                    visible(fmt::to_string(fmt::join(references, ", ")))),
                say("each takes the spec's value of the same name, so name them alike",
                    "매개변수에는 명세에서 같은 이름의 값이 들어갑니다. 이름을 맞춰 주세요"));
}

/// A judge goes by the order, so the author may rename them. Then the table of examples is taken to have that
/// order, as nearly all have.
std::vector<std::string> names_for(const run::Source& source, const Function& function, const Problem& problem,
                                   const spec::Spec& spec, const std::optional<Function>& reference) {
    const std::vector<std::string>& table = problem.parameters;
    const std::vector<std::string> known = spec ? names_in(spec) : table;
    const std::vector<std::string> references =
        table.empty() && reference ? parameters_of(*reference, known) : std::vector<std::string>();
    std::vector<std::string> wanted = parameters_of(function, !table.empty()       ? table
                                                              : references.empty() ? known
                                                                                   : references);
    if (known.empty()) return wanted;
    const bool takes_table =
        wanted.size() <= table.size() && (function.takes_more || table.size() <= function.parameters.size());
    if (!table.empty() && takes_table && !are_same(wanted, table)) wanted = table;
    for (std::string& name : wanted) {
        const auto own = name_like(name, known);
        if (!own)
            throw Error(say("{}: {} has no value named `{}` for that parameter of `{}`",
                            "{0}: `{3}`의 매개변수 `{2}`에 넣을 값이 {1}에 없습니다", visible(source.file.native()),
                            spec ? say("the spec", "명세") : verbatim("examples.tsv"), visible(name),
                            visible(function.name)),
                        say("each parameter takes the value of the same name; there are: {}",
                            "매개변수에는 같은 이름의 값이 들어갑니다. 있는 이름: {}",
                            visible_head(fmt::to_string(fmt::join(known, ", ")), 200)));
        name = *own;
    }
    expect_same(source, wanted, references);
    return wanted;
}

/// LeetCode's judge may build an argument from more than the function sees, as a list with a cycle from `pos`.
void expect_all_used(const std::string& file, const Problem& problem, std::span<const std::string> names) {
    for (const std::string& name : problem.parameters)
        if (!name_like(name, names))
            throw Error(say("{}: the examples give `{}`, and no parameter takes it",
                            "{}: 예제에 `{}` 값이 있는데 이를 받는 매개변수가 없습니다", file, visible(name)),
                        say("puri cannot judge a problem whose judge keeps a part of the input to itself",
                            "채점기가 입력의 일부를 따로 쓰는 문제는 puri가 채점할 수 없습니다"));
}

/// That of a function which returns nothing is its first. An example may name another, as in `2, nums = [4, 5]`.
std::optional<std::size_t> changed_argument(const Function& function, const Problem& problem,
                                            const std::vector<std::string>& names) {
    if (function.result.is_void() && !names.empty()) return 0;
    for (const Test& test : problem.tests) {
        const std::string answer = test.sample ? answer_of(test).value_or("") : "";
        const std::string_view rest = from(answer, answer.find_first_not_of("0123456789"));
        for (std::size_t place = 0; place < names.size(); ++place)
            if (lower_case(rest).starts_with(", " + lower_case(names[place]) + " = ")) return place;
    }
    return std::nullopt;
}

bool holds_a_real(const functions::Value& value) {
    return value.kind == functions::Value::Kind::real || std::ranges::any_of(value.items, holds_a_real);
}

bool answers_with_a_real(const Test& test) {
    const std::string answer = answer_of(test).value_or("");
    std::string_view rest = answer;
    return holds_a_real(functions::take_value(rest, "\n").value_or(functions::Value()));
}

bool returns_a_real(const Problem& problem, const run::Source& source, bool is_reference) {
    try {
        return std::ranges::any_of(target_in(source, problem, is_reference).functions, [](const Function& function) {
            const std::string type = lower_case(function.result.text);
            return contains(type, "float") || contains(type, "double");
        });
    } catch (const Error&) {
        return false;
    }
}

/// Such a reference writes 2.0 as 2, so its answers do not tell.
bool has_only_doubles(const run::Source& reference) {
    const functions::Caller* caller = caller_of(reference);
    return caller != nullptr && caller->has_only_doubles();
}

} // namespace

bool has_fractions(const Problem& problem, const std::optional<run::Source>& solution) {
    const auto is_real = [&](const run::Source& reference) {
        return returns_a_real(problem, reference, true) || (problem.tests.empty() && has_only_doubles(reference));
    };
    return std::ranges::any_of(problem.tests, answers_with_a_real) ||
           std::ranges::any_of(problem.references, is_real) || (solution && returns_a_real(problem, *solution, false));
}

run::Source with_call(const Problem& problem, run::Source source, bool is_reference) {
    const auto target = std::make_shared<Target>(target_in(source, problem, is_reference));
    functions::Binding binding{visible(source.file.native()), target, spec_of(problem)};
    if (target->is_class)
        binding.names = {std::string(functions::operations_name), std::string(functions::arguments_name)};
    const functions::Caller& caller = *caller_of(source);
    if (Function& function = target->functions.front(); !target->is_class) {
        const auto reference = is_reference ? std::nullopt : function_of_reference(problem);
        if (reference) inherit_types(function, *reference);
        functions::expect_types(binding.file, function);
        binding.names = names_for(source, function, problem, binding.spec, reference);
        if (target->is_from_leetcode()) expect_all_used(binding.file, problem, binding.names);
        target->passed = binding.names.size();
        target->changed = changed_argument(function, problem, binding.names);
        const bool has_no_answers =
            problem.references.empty() && !problem.spec &&
            std::ranges::none_of(problem.tests, [](const Test& test) { return test.answer.has_value(); });
        if (caller.returns_bare_pointers() && function.result.depth > 0 && (is_reference || has_no_answers))
            throw Error(
                say("{}: C does not tell how long the array is that `{}` returns",
                    "{}: C에서는 `{}` 함수가 반환한 배열의 길이를 알 수 없습니다", binding.file,
                    visible(function.name)),
                say("puri takes that from the right answer, so give examples, or a reference in another language",
                    "길이는 정답에서 가져오므로, 예제나 다른 언어로 쓴 정답 코드가 필요합니다"));
    }
    // A source that needs more of its judge than puri has would not compile, through no fault of its own.
    if (!problem.tests.empty() && problem.tests[0].sample) binding.calls_for(input_of(problem.tests[0]));
    source.function = target;
    source.channel = std::make_shared<functions::CallChannel>(caller, code_of(source), std::move(binding));
    return source;
}

void fit_examples_to_spec(Problem& problem) {
    const spec::Spec spec = spec_of(problem);
    std::optional<Note> doubt;
    for (Test& test : problem.tests) {
        auto* input = std::get_if<std::string>(std::get_if<Content>(&test.input));
        try {
            if (input != nullptr) *input = functions::as_spec_text(spec, *input);
        } catch (const Error& fault) {
            if (!doubt) doubt = Note("spec-suspect", visible(test.name), fault.cause);
        }
    }
    add(problem.warnings, doubt);
}

} // namespace puri::judge
