#include "judge/channels/call.hpp"

#include "judge/channels/arguments.hpp"
#include "judge/generators.hpp"
#include "run/calls/caller.hpp"
#include "run/channels/channel.hpp"
#include "run/languages/family.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace puri::judge {
namespace {

using run::Function;
using run::Value;
using Kind = Value::Kind;

const run::Caller* caller_of(const run::Source& source) {
    const run::Language* language = run::find_language(source);
    return language != nullptr ? language->family->caller() : nullptr;
}

run::Code code_of(const run::Source& source) {
    return {decode(source.snapshot ? *source.snapshot : read_bytes(source.file, run::most_source_bytes)),
            run::language_of(source).family->traits.quoting};
}

/// The one function with parameters that no other uses, as LeetCode's method is.
std::optional<Function> unused_function(const run::Caller& caller, const run::Code& code) {
    constexpr std::size_t most_tried = 300;
    const auto& tokens = code.tokens();
    std::set<std::string_view> tried;
    std::map<std::size_t, Function> by_offset;
    for (std::size_t at = 0; at + 1 < tokens.size() && tried.size() < most_tried; ++at) {
        if ((tokens[at + 1] != "(" && tokens[at + 1] != "=") || !tried.insert(tokens[at]).second) continue;
        if (const auto function = caller.find(code, tokens[at])) by_offset[function->offset] = *function;
    }
    std::vector<Function> unused;
    for (const auto& entry : by_offset) {
        const auto next = by_offset.upper_bound(entry.first);
        const auto is_a_use = [&](std::string_view token) {
            const std::size_t offset = code.offset_of(token);
            return token == entry.second.name &&
                   (offset < entry.first || (next != by_offset.end() && offset > next->first));
        };
        if (!entry.second.parameters.empty() && std::ranges::none_of(tokens, is_a_use)) unused.push_back(entry.second);
    }
    return unused.size() == 1 ? std::optional(unused[0]) : std::nullopt;
}

/// Makes `value` one of this type, where only its spelling differs. False if it is of another.
bool convert(Value& value, const run::Type& type, std::size_t depth = 0) {
    if (!type.kind) return true;
    if (depth < type.depth)
        return value.kind == Kind::list &&
               std::ranges::all_of(value.items, [&](Value& item) { return convert(item, type, depth + 1); });
    if (value.kind == Kind::list || value.kind == Kind::nothing) return false;
    if (type.kind == Kind::text) value.kind = Kind::text;
    if (type.kind == Kind::truth && value.kind == Kind::integer && (value.text == "0" || value.text == "1"))
        value = {Kind::truth, value.text == "1" ? "true" : "false"};
    if (type.kind == Kind::text) return !type.is_letter() || value.text.size() == 1;
    if (type.kind != Kind::integer)
        return value.kind == type.kind || (type.kind == Kind::real && value.kind == Kind::integer);
    const auto number = value.kind == Kind::integer ? spec::parse_integer(value.text) : std::nullopt;
    return number && (*number >> (type.bits - 1) == 0 || *number >> (type.bits - 1) == -1);
}

class CallChannel final : public run::Channel {
public:
    /// `names` are those of the arguments, in the order of the parameters.
    CallChannel(const run::Source& source, spec::Spec spec, std::vector<std::string> names, bool is_reference)
        : file_(visible(source.file.native())), caller_(*caller_of(source)), function_(source.function),
          spec_(std::move(spec)), names_(std::move(names)), is_reference_(is_reference) {}

    std::unique_ptr<Channel> copy() const override { return std::make_unique<CallChannel>(*this); }

    std::optional<run::Result> run(run::Server& server, const run::Errand& errand) override {
        const std::string arguments = run::written({Kind::list, "", values_for(errand.input)});
        run::Errand call = errand;
        call.input = arguments;
        std::optional<run::Result> result = Channel::run(server, call);
        if (result && !errand.prints_coverage) take_answer(*result);
        return result;
    }

    std::string call_for(std::string_view input) const override {
        std::vector<std::string> literals;
        for (const Value& value : values_for(input))
            literals.push_back(caller_.literal(value, type_at(literals.size())));
        return fmt::format("{}({})", function_->name, fmt::join(literals, ", "));
    }

private:
    run::Type type_at(std::size_t place) const {
        return place < function_->parameters.size() ? function_->parameters[place].type : run::Type();
    }

    std::vector<Value> values_for(std::string_view input) const {
        auto given = spec_ ? from_spec(spec_, input, names_) : std::nullopt;
        if (!given) given = from_lines(input);
        if (!given)
            throw Error(say("the input \"{}\" gives no arguments for a function",
                            "입력 \"{}\"에서 함수의 인자를 알 수 없습니다", visible_head(input, 60)),
                        say("it must fit the spec, or have a line such as `n = 5` for each",
                            "명세에 맞거나, 인자마다 `n = 5` 같은 줄이 있어야 합니다"));
        std::vector<std::string> present;
        std::ranges::transform(*given, std::back_inserter(present), &Argument::name);
        std::vector<Value> values;
        for (const std::string& name : names_) {
            const auto argument = std::ranges::find(*given, name_like(name, present).value_or(name), &Argument::name);
            if (argument == given->end())
                throw Error(say("the input \"{}\" has no value for `{}`", "입력 \"{}\"에 `{}` 값이 없습니다",
                                visible_head(input, 60), visible(name)));
            const run::Type type = type_at(values.size());
            if (!convert(values.emplace_back(std::move(argument->value)), type))
                throw misfit(name, type, values.back());
        }
        return values;
    }

    Error misfit(const std::string& name, const run::Type& type, const Value& value) const {
        return Error(say("{}: the parameter `{}` is of type {}, and cannot take {}",
                         "{}: 매개변수 `{}`의 자료형은 {}인데 값은 {}입니다", file_, visible(name), visible(type.text),
                         visible_head(run::written(value), 40)),
                     say("correct the spec, or give the parameter the type that the judge does",
                         "명세를 고치거나, 매개변수의 자료형을 문제에 주어진 대로 쓰세요"));
    }

    void take_answer(run::Result& result) const {
        std::string printed = std::exchange(result.output, {});
        if (const std::size_t mark = printed.rfind(run::result_mark); mark != std::string::npos) {
            const std::size_t start = mark + run::result_mark.size();
            const std::size_t end = std::min(printed.find('\n', start), printed.size() - 1) + 1;
            result.output = printed.substr(start, end - start);
            printed.erase(mark, end - mark);
        }
        run::add_debug_output(result, printed);
        if (!result.ok() || (!result.output.empty() && result.output != "null\n")) return;
        result.remark = Note("nothing-returned", visible(function_->name));
        if (!is_reference_) return;
        result.code = 1; // No answer is better than one that every solution would miss.
        result.errors += function_->name + " returned nothing\n";
    }

    std::string file_;
    const run::Caller& caller_;
    std::shared_ptr<const Function> function_;
    spec::Spec spec_;
    std::vector<std::string> names_;
    bool is_reference_;
};

/// A name that the user gave holds for the solution. A reference may have another.
Function function_in(const run::Source& source, const std::string& name, bool is_reference) {
    const std::string file = visible(source.file.native());
    const run::Caller* caller = run::language_of(source).family->caller();
    if (caller == nullptr)
        throw Error(say("{}: puri calls functions only in Python, C++, Java and JavaScript",
                        "{}: 함수 채점은 Python, C++, Java, JavaScript만 지원합니다", file));
    const run::Code code = code_of(source);
    std::optional<Function> function = caller->find(code, name);
    if (!function && is_reference) function = caller->find(code, Function::usual_name);
    if (!function && (is_reference || name == Function::usual_name) && !caller->has_entry(code))
        function = unused_function(*caller, code);
    if (function) return *function;
    throw Error(say("{} defines no function `{}`, and this problem is solved by one",
                    "{}에 `{}` 함수가 없습니다. 이 문제는 함수를 호출해서 채점합니다", file, visible(name)),
                say("if it has another name, give that with --call", "이름이 다르다면 --call로 알려 주세요"));
}

void expect_types(const run::Source& source, const Function& function) {
    const auto expect = [&](const run::Type& type, const Message& what) {
        if (type.can_be_passed) return;
        throw Error(say("{}: {} is of type {}, which puri cannot pass",
                        "{}: {}의 자료형({})은 puri가 주고받을 수 없습니다", visible(source.file.native()), what,
                        visible(type.text)),
                    say("it passes numbers, booleans, strings, and lists of those or of lists",
                        "수, 불리언, 문자열과 이들의 (중첩) 리스트만 지원합니다"));
    };
    for (const run::Parameter& parameter : function.parameters)
        expect(parameter.type, say("the parameter `{}`", "매개변수 `{}`", visible(parameter.name)));
    expect(function.result, say("the result", "반환값"));
}

/// Those that have no default, and those after them that are among `known`.
std::vector<std::string> parameters_of(const Function& function, std::span<const std::string> known) {
    std::vector<std::string> names;
    for (const run::Parameter& parameter : function.parameters) {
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

} // namespace

bool is_only_a_function(const run::Source& source) {
    const run::Caller* caller = caller_of(source);
    if (caller == nullptr) return false;
    const run::Code code = code_of(source);
    if (caller->has_entry(code)) return false;
    const auto function = caller->find(code, Function::usual_name);
    if (function) return !function->parameters.empty() || function->takes_more;
    return code.find("class Solution") || unused_function(*caller, code);
}

run::Source with_call(const Problem& problem, run::Source source, bool is_reference) {
    source.function = std::make_shared<Function>(function_in(source, *problem.call, is_reference));
    expect_types(source, *source.function);
    const spec::Spec spec = spec_of(problem);
    source.channel =
        std::make_shared<CallChannel>(source, spec, names_for(source, problem, spec, is_reference), is_reference);
    return source;
}

} // namespace puri::judge
