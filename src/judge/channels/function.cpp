#include "judge/channels/function.hpp"

#include "languages/family.hpp"
#include "text/unicode.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace puri::judge {
namespace {

using functions::Function;

run::Code code_of(const run::Source& source) {
    return {decode(source.snapshot ? *source.snapshot : read_bytes(source.file, run::most_source_bytes)),
            run::language_of(source).family->traits.quoting};
}

/// The one function with parameters that no other uses, as LeetCode's method is.
std::optional<Function> unused_function(const functions::Caller& caller, const run::Code& code) {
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

} // namespace

const functions::Caller* caller_of(const run::Source& source) {
    const run::Language* language = run::find_language(source);
    return language != nullptr ? language->family->caller() : nullptr;
}

bool is_only_a_function(const run::Source& source) {
    const functions::Caller* caller = caller_of(source);
    if (caller == nullptr) return false;
    const run::Code code = code_of(source);
    if (caller->has_entry(code)) return false;
    const auto function = caller->find(code, Function::usual_name);
    if (function) return !function->parameters.empty() || function->takes_more;
    return code.find("class Solution") || unused_function(*caller, code);
}

Function function_in(const run::Source& source, const std::string& name, bool is_reference) {
    const std::string file = visible(source.file.native());
    const functions::Caller* caller = run::language_of(source).family->caller();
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

} // namespace puri::judge
