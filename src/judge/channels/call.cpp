#include "judge/channels/call.hpp"

#include "functions/arguments.hpp"
#include "functions/spec_text.hpp"
#include "judge/channels/call_channel.hpp"
#include "judge/channels/function.hpp"
#include "judge/generators.hpp"
#include "judge/test_data.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace puri::judge {
namespace {

using functions::Function;
using functions::name_like;
using functions::names_in;

void expect_types(const run::Source& source, const Function& function) {
    const auto expect = [&](const functions::Type& type, const Message& what) {
        if (type.can_be_passed) return;
        throw Error(say("{}: {} is of type {}, which puri cannot pass",
                        "{}: {}의 자료형({})은 puri가 주고받을 수 없습니다", visible(source.file.native()), what,
                        visible(type.text)),
                    say("it passes numbers, booleans, strings, and lists of those or of lists",
                        "수, 불리언, 문자열과 이들의 (중첩) 리스트만 지원합니다"));
    };
    for (const functions::Parameter& parameter : function.parameters)
        expect(parameter.type, say("the parameter `{}`", "매개변수 `{}`", visible(parameter.name)));
    expect(function.result, say("the result", "반환값"));
}

/// Those that have no default, and those after them that are among `known`.
std::vector<std::string> parameters_of(const Function& function, std::span<const std::string> known) {
    std::vector<std::string> names;
    for (const functions::Parameter& parameter : function.parameters) {
        if (parameter.optional && !name_like(parameter.name, known)) break;
        names.push_back(parameter.name);
    }
    return names;
}

/// Empty if there is no reference, or it has no such function.
std::vector<std::string> parameters_of_reference(const Problem& problem, std::span<const std::string> known) {
    try {
        if (problem.references.empty()) return {};
        return parameters_of(function_in(problem.references[0], *problem.call, true), known);
    } catch (const Error&) {
        return {};
    }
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
std::vector<std::string> names_for(const run::Source& source, const Problem& problem, const spec::Spec& spec,
                                   bool is_reference) {
    const Function& function = *source.function;
    const std::vector<std::string>& table = problem.parameters;
    const std::vector<std::string> known = spec ? names_in(spec) : table;
    const std::vector<std::string> references =
        table.empty() && !is_reference ? parameters_of_reference(problem, known) : std::vector<std::string>();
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
        const std::string type = lower_case(function_in(source, *problem.call, is_reference).result.text);
        return contains(type, "float") || contains(type, "double");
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
    Function function = function_in(source, *problem.call, is_reference);
    function.is_reference = is_reference;
    source.function = std::make_shared<Function>(std::move(function));
    expect_types(source, *source.function);
    const spec::Spec spec = spec_of(problem);
    source.channel = call_channel(source, spec, names_for(source, problem, spec, is_reference), is_reference);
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
