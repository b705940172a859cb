#include "judge/channels/function.hpp"

#include "functions/arguments.hpp"
#include "functions/choice.hpp"
#include "judge/generators.hpp"
#include "judge/test_data.hpp"
#include "languages/family.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <array>

namespace puri::judge {
namespace {

bool names_operations(const std::vector<std::string>& names) {
    return std::ranges::count(names, functions::operations_name) > 0 &&
           std::ranges::count(names, functions::arguments_name) > 0;
}

/// What may quote the name of the problem's class.
std::string text_with_class(const Problem& problem) {
    std::string text = '"' + *problem.call + '"';
    if (!has_operations(problem)) return text;
    if (!problem.tests.empty()) text += input_of(problem.tests[0]);
    return problem.spec ? text + problem.spec->text : text;
}

/// Some of LeetCode's problems give a solution functions of the judge's to call.
void expect_no_call_to_judge(const std::string& file, const run::Code& code) {
    for (const std::string name : {"read4", "rand7", "isBadVersion", "knows"}) {
        const auto defines = [&](const char* word) { return code.find(word + (' ' + name)).has_value(); };
        if (code.find(name + " (") && !code.find(name + " =") &&
            std::ranges::none_of(std::array{"def", "function", "int", "bool", "boolean"}, defines))
            throw Error(say("{} calls `{}`, which only LeetCode's own judge has",
                            "{}: `{}` 함수는 LeetCode의 채점기에만 있습니다", file, name));
    }
}

} // namespace

const functions::Caller* caller_of(const run::Source& source) {
    const run::Language* language = run::find_language(source);
    return language != nullptr ? language->family->caller() : nullptr;
}

run::Code code_of(const run::Source& source) {
    return {decode(source.snapshot ? *source.snapshot : read_bytes(source.file, run::most_source_bytes)),
            run::language_of(source).family->traits.quoting};
}

bool is_only_a_function(const run::Source& source) {
    const functions::Caller* caller = caller_of(source);
    return caller != nullptr && functions::is_only_a_function(*caller, code_of(source));
}

bool may_be_called(const run::Source& source) {
    const functions::Caller* caller = caller_of(source);
    if (caller == nullptr) return false;
    const run::Code code = code_of(source);
    return functions::is_only_a_function(*caller, code) ||
           (!caller->has_entry(code) && functions::has_unused_class(code, caller->functions_in(code)));
}

bool has_operations(const Problem& problem) {
    if (names_operations(problem.parameters)) return true;
    const spec::Spec spec = spec_of(problem);
    return spec && names_operations(functions::names_in(spec));
}

functions::Target target_in(const run::Source& source, const Problem& problem, bool is_reference) {
    const std::string file = visible(source.file.native());
    const functions::Caller* caller = run::language_of(source).family->caller();
    if (caller == nullptr)
        throw Error(say("{}: puri calls functions only in Python, C, C++, Java and JavaScript",
                        "{}: 함수 채점은 Python, C, C++, Java, JavaScript만 지원합니다", file));
    const run::Code code = code_of(source);
    const std::vector<functions::Function> all = caller->functions_in(code);
    const std::string& name = *problem.call;
    auto target = functions::class_quoted_in(text_with_class(problem), all);
    if (!target) {
        auto function = functions::function_named(all, name);
        if (!function && is_reference) function = functions::function_named(all, functions::usual_name);
        if (!function && names_operations(problem.parameters))
            throw Error(say("{} does not define the class that the first operation names",
                            "{}에 첫 연산이 가리키는 클래스가 없습니다", file));
        const bool may_guess = (is_reference || name == functions::usual_name) &&
                               (!caller->has_entry(code) || code.find("class Solution"));
        if (!function && may_guess) function = functions::unused_function(code, all, problem.parameters);
        if (!function)
            throw Error(say("{} defines no function `{}`, and this problem is solved by one",
                            "{}에 `{}` 함수가 없습니다. 이 문제는 함수를 호출해서 채점합니다", file, visible(name)),
                        say("if it has another name, give that with --call", "이름이 다르다면 --call로 알려 주세요"));
        target = {{*function}};
    }
    target->is_reference = is_reference;
    if (!target->is_from_leetcode()) return *target;
    expect_no_call_to_judge(file, code);
    for (functions::Function& function : target->functions) functions::infer_nodes(code, function);
    return *target;
}

} // namespace puri::judge
