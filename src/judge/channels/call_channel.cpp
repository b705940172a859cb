#include "judge/channels/call_channel.hpp"

#include "functions/arguments.hpp"
#include "functions/caller.hpp"
#include "languages/family.hpp"
#include "spec/number.hpp"
#include "text/unicode.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace puri::judge {
namespace {

using functions::Argument;
using functions::from_lines;
using functions::from_spec;
using functions::Function;
using functions::name_like;
using functions::Value;
using Kind = Value::Kind;

/// Makes `value` one of this type, where only its spelling differs. False if it is of another.
bool convert(Value& value, const functions::Type& type, std::size_t depth = 0) {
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

/// The first integer in `value` that a double may have to round.
const Value* first_past_doubles(const Value& value) {
    constexpr std::int64_t most = (std::int64_t{1} << 53) - 1;
    if (value.kind == Kind::integer) {
        const auto number = spec::parse_integer(value.text);
        if (!number || *number > most || *number < -most) return &value;
    }
    for (const Value& item : value.items)
        if (const Value* found = first_past_doubles(item)) return found;
    return nullptr;
}

class CallChannel final : public run::Channel {
public:
    CallChannel(const run::Source& source, spec::Spec spec, std::vector<std::string> names, bool is_reference)
        : file_(visible(source.file.native())), caller_(*run::language_of(source).family->caller()),
          function_(source.function), spec_(std::move(spec)), names_(std::move(names)), is_reference_(is_reference) {}

    std::unique_ptr<Channel> copy() const override { return std::make_unique<CallChannel>(*this); }

    std::optional<run::Result> run(run::Server& server, const run::Errand& errand) override {
        const Value values{Kind::list, "", values_for(errand.input)};
        const std::string arguments = functions::written(values);
        run::Errand call = errand;
        call.input = arguments;
        std::optional<run::Result> result = Channel::run(server, call);
        if (result && !errand.prints_coverage) take_answer(*result);
        if (const Value* large = caller_.has_only_doubles() ? first_past_doubles(values) : nullptr; result && large)
            doubt_rounding(*result, *large);
        return result;
    }

    std::string call_for(std::string_view input) const override {
        std::vector<std::string> literals;
        for (const Value& value : values_for(input))
            literals.push_back(caller_.literal(value, type_at(literals.size())));
        return fmt::format("{}({})", function_->name, fmt::join(literals, ", "));
    }

private:
    functions::Type type_at(std::size_t place) const {
        return place < function_->parameters.size() ? function_->parameters[place].type : functions::Type();
    }

    std::vector<Value> values_for(std::string_view input) const {
        auto given = spec_ ? from_spec(spec_, input, names_) : std::nullopt;
        if (!given) given = from_lines(input);
        if (!given)
            throw Error(say("the input \"{}\" gives no arguments for a function",
                            "입력 \"{}\"에서 함수의 인자를 알 수 없습니다", visible_head(input, 60)),
                        say("it must fit the spec, or have a line such as `n = 5` for each, with lists 16 deep at most",
                            "명세에 맞거나, 인자마다 `n = 5` 같은 줄이 있어야 합니다. 리스트는 16겹까지입니다"));
        std::vector<std::string> present;
        std::ranges::transform(*given, std::back_inserter(present), &Argument::name);
        std::vector<Value> values;
        for (const std::string& name : names_) {
            const auto argument = std::ranges::find(*given, name_like(name, present).value_or(name), &Argument::name);
            if (argument == given->end())
                throw Error(say("the input \"{}\" has no value for `{}`", "입력 \"{}\"에 `{}` 값이 없습니다",
                                visible_head(input, 60), visible(name)));
            const functions::Type type = type_at(values.size());
            if (!convert(values.emplace_back(std::move(argument->value)), type))
                throw misfit(name, type, values.back());
        }
        return values;
    }

    Error misfit(const std::string& name, const functions::Type& type, const Value& value) const {
        return Error(say("{}: the parameter `{}` is of type {}, and cannot take {}",
                         "{}: 매개변수 `{}`의 자료형은 {}인데 값은 {}입니다", file_, visible(name), visible(type.text),
                         visible_head(functions::written(value), 40)),
                     say("correct the spec, or give the parameter the type that the judge does",
                         "명세를 고치거나, 매개변수의 자료형을 문제에 주어진 대로 쓰세요"));
    }

    void take_answer(run::Result& result) const {
        std::string printed = std::exchange(result.output, {});
        if (const std::size_t mark = printed.rfind(functions::result_mark); mark != std::string::npos) {
            const std::size_t start = mark + functions::result_mark.size();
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

    void doubt_rounding(run::Result& result, const Value& argument) const {
        result.remark = Note("rounded-integer", visible_head(argument.text, 40));
        if (!is_reference_ || !result.ok()) return;
        result.code = 1;
        result.errors += "JavaScript rounds an argument past 2^53\n";
    }

    std::string file_;
    const functions::Caller& caller_;
    std::shared_ptr<const Function> function_;
    spec::Spec spec_;
    std::vector<std::string> names_;
    bool is_reference_;
};

} // namespace

std::shared_ptr<const run::Channel> call_channel(const run::Source& source, const spec::Spec& spec,
                                                 const std::vector<std::string>& names, bool is_reference) {
    return std::make_shared<CallChannel>(source, spec, names, is_reference);
}

} // namespace puri::judge
