#include "hunt/diagnosis_trace.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <charconv>

namespace puri::hunt {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// What follows the last `opening` in `text`, up to `closing` or the end of its line.
std::optional<std::string_view> between(std::string_view text, std::string_view opening, std::string_view closing) {
    const auto at = text.rfind(opening);
    if (at == nowhere) return std::nullopt;
    text.remove_prefix(at + opening.size());
    return text.substr(0, std::min(text.find(closing), text.find('\n')));
}

} // namespace

Message meaning_of(std::string_view report, std::span<const Meaning> meanings) {
    for (const auto& [sign, words] : meanings)
        if (contains(report, sign)) return words;
    return {};
}

std::string_view line_around(std::string_view text, std::size_t offset) {
    text.remove_prefix(text.substr(0, offset).rfind('\n') + 1);
    return text.substr(0, text.find('\n'));
}

std::vector<std::size_t> users_lines(const run::Program& program, std::string_view trace) {
    const std::string& name = program.traced_name;
    const std::string_view joint = program.language.family == run::Family::python ? "\", line " : ":";
    std::vector<std::size_t> lines;
    for (auto at = trace.find(name); at != nowhere; at = trace.find(name, at + 1)) {
        const bool whole_name = at == 0 || contains("/( \n", trace[at - 1]);
        const std::string_view rest = trace.substr(at + name.size());
        std::size_t line = 0;
        if (whole_name && rest.starts_with(joint))
            std::from_chars(rest.data() + joint.size(), rest.data() + rest.size(), line);
        if (line > 0) lines.push_back(line);
    }
    return lines;
}

Message at_line(std::optional<std::size_t> line, const Message& what) {
    return line ? say("line {}: {}", "{}번째 줄: {}", *line, what) : what;
}

std::string quoted(std::string_view words) {
    constexpr std::size_t most_columns = 160;
    return visible_head(words, most_columns);
}

Message abort_reason(std::string_view errors) {
    if (const auto condition = between(errors, "Assertion `", "' failed"))
        return say("assert({}) failed.", "assert({}) 검사에 실패했습니다.", quoted(*condition));
    const auto type = between(errors, "terminate called after throwing an instance of '", "'");
    if (!type) return {};
    const std::string what = quoted(between(errors, "what():  ", "\n").value_or(""));
    const Message too_large = say(" A size was negative or far too large.", " 크기가 음수이거나 지나치게 큽니다.");
    const std::vector<Meaning> meanings{
        {"bad_alloc", too_large},
        {"bad_array_new_length", too_large},
        {"length_error", too_large},
        {"range sto", say(" The number does not fit its type.", " 수가 자료형의 범위를 넘습니다.")},
        {"argument sto", say(" The text is not a number.", " 문자열이 수가 아닙니다.")},
        {"out_of_range", say(" An index or a key does not exist.", " 없는 인덱스나 키를 썼습니다.")},
    };
    Message reason = say("{}{} was thrown and not caught.", "{}{} 예외가 발생했습니다.", quoted(*type),
                         what.empty() || what == *type ? "" : " (" + what + ")");
    return reason += meaning_of(fmt::format("{} {}", *type, what), meanings);
}

} // namespace puri::hunt
