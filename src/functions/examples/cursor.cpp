#include "functions/examples/cursor.hpp"

#include "text/unicode.hpp"
#include "text/words.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace puri::functions {
namespace {

/// `word` with 9 for each digit of any script, and in ASCII for each kind of space, minus sign and point.
std::string outline_of(std::string_view word) {
    const auto characters = icu::UnicodeString::fromUTF8(word);
    std::string outline;
    for (int at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
        const UChar32 character = characters.char32At(at);
        if (u_isdigit(character) != 0)
            outline += '9';
        else if (u_isUWhiteSpace(character) != 0 || character == U'’')
            outline += ' ';
        else if (u_hasBinaryProperty(character, UCHAR_DASH) != 0)
            outline += '-';
        else if (u_charType(character) != U_FORMAT_CHAR)
            outline += character == U'．' ? '.' : character < 0x80 ? static_cast<char>(character) : '?';
    }
    return outline;
}

} // namespace

bool ExampleCursor::take(std::string_view sign) {
    if (!rest.starts_with(sign)) return false;
    rest.remove_prefix(sign.size());
    return true;
}

Value ExampleCursor::take_value(const Message& name, std::string_view stops) {
    unquoted.clear();
    if (auto value = functions::take_value(rest, stops, &unquoted)) return std::move(*value);
    throw Error(place(rest), say("the value for {} is malformed here", "{} 값의 형식이 여기서 어긋납니다", name),
                rest.starts_with("\\u")
                    ? say("this is half of a character; paste the character itself",
                          "문자의 절반만 적혀 있습니다. 문자를 그대로 붙여 넣으세요")
                    : say("write it as 5, \"text\", true or [1, 2], with lists {} deep at most",
                          "5, \"text\", true, [1, 2]처럼 쓰세요. 리스트는 {}겹까지 됩니다", most_list_depth));
}

Error ExampleCursor::unclear(std::string_view word) const {
    return Error(place(word),
                 say("cannot tell what value `{}` is", "`{}`: 어떤 값인지 알 수 없습니다", visible_head(word, 40)),
                 say("write each value in full, as in 1500, -0.5 or true, with plain digits; put text in quotes",
                     "값은 생략하지 말고 1500, -0.5, true처럼 반각 문자로 쓰세요. 문자열은 따옴표로 감쌉니다"));
}

bool may_be_no_text(std::string_view word) {
    if (is_among(word, "TRUE FALSE NULL ... …")) return true;
    std::string outline = outline_of(word);
    const bool has_plus = outline.starts_with('+');
    if (has_plus || outline.starts_with('-')) outline.erase(0, 1);
    if (!outline.starts_with('9') || !outline.ends_with('9')) return false;
    const std::size_t point = outline.find_last_of(".,");
    const std::string whole = outline.substr(0, point);
    if (point != std::string::npos && outline.find_first_not_of('9', point + 1) != std::string::npos) return false;
    if (whole.find_first_not_of('9') == std::string::npos) // Of these, 007 and 007.5 are text.
        return has_plus || contains(outline, ',') || std::ranges::any_of(word, [](char c) { return (c & 0x80) != 0; });
    for (std::size_t at = 0; at < whole.size(); ++at)
        if ((whole.size() - at) % 4 == 0 ? !contains(" ',.", whole[at]) : whole[at] != '9') return false;
    return true;
}

bool is_parameter_name(std::string_view word) {
    const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
    return !word.empty() && !is_digit(word[0]) && std::ranges::all_of(lower_case(word), [&](char c) {
        return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z');
    });
}

} // namespace puri::functions
