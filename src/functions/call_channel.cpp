#include "functions/call_channel.hpp"

#include "functions/answer.hpp"
#include "text/words.hpp"

#include <fmt/ranges.h>

namespace puri::functions {
namespace {

/// The line on which the function gives a new list to the name of the one that it should change.
std::optional<std::size_t> line_that_rebinds(const run::Code& code, const Target& target) {
    if (!target.changed) return std::nullopt;
    const Function& function = target.first();
    const Parameter& parameter = function.parameters[*target.changed];
    if (parameter.type.is_linked() || parameter.declared.ends_with('&')) return std::nullopt;
    const auto& tokens = code.tokens();
    for (std::size_t at = 1; at + 2 < tokens.size(); ++at) {
        const std::size_t offset = code.offset_of(tokens[at]);
        if (function.begin < offset && offset < function.end && tokens[at] == parameter.name &&
            !contains(".(,", tokens[at - 1]) && tokens[at + 1] == "=" && tokens[at + 2] != "=")
            return code.line_at(offset);
    }
    return std::nullopt;
}

} // namespace

CallChannel::CallChannel(const Caller& caller, const run::Code& code, Binding binding)
    : caller_(caller), binding_(std::move(binding)), rebound_line_(line_that_rebinds(code, *binding_.target)) {}

std::optional<run::Result> CallChannel::run(run::Server& server, const run::Errand& errand) {
    std::string lines;
    std::vector<Call> calls;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = errand.input.find(end_of_call, start);
        calls = binding_.calls_for(errand.input.substr(start, end - start));
        lines += binding_.line_for(calls, lengths_for(calls[0], end == std::string_view::npos ? errand.expected : ""));
    }
    run::Errand sent = errand;
    sent.input = lines;
    std::optional<run::Result> result = Channel::run(server, sent);
    if (!result || errand.prints_coverage) return result;
    if (!result->ok()) caller_.expect_supplies(binding_.file, result->errors);
    take_answer(binding_, calls, rebound_line_, *result);
    if (caller_.has_only_doubles()) doubt_rounding(*binding_.target, calls, *result);
    return result;
}

std::string CallChannel::call_for(std::string_view input) const {
    std::vector<std::string> texts;
    for (const Call& call : binding_.calls_for(input)) {
        std::vector<std::string> literals;
        for (const Value& value : call.values) {
            const Type type = call.type_at(literals.size());
            literals.push_back(type.is_linked() ? written(value) : caller_.literal(value, type));
        }
        texts.push_back(fmt::format("{}({})", call.function->name, fmt::join(literals, ", ")));
    }
    return fmt::to_string(fmt::join(texts, "\n"));
}

std::string CallChannel::after_calls(std::span<const std::string> earlier, std::string_view input) const {
    std::string joined;
    for (const std::string& before : earlier) joined += before + end_of_call;
    return joined.append(input);
}

std::string CallChannel::lengths_for(const Call& call, std::string_view expected) const {
    if (!caller_.returns_bare_pointers()) return "";
    if (const auto changed = binding_.target->changed) return written(call.values[*changed]);
    return written(call.function->result.depth > 0 ? take_value(expected, "\n").value_or(Value()) : Value());
}

std::shared_ptr<const Binding> binding_of(const std::shared_ptr<const run::Channel>& channel) {
    const auto* calls = dynamic_cast<const CallChannel*>(channel.get());
    return calls != nullptr ? std::shared_ptr<const Binding>(channel, &calls->binding()) : nullptr;
}

} // namespace puri::functions
