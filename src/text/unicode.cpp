#include "text/unicode.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace puri {
namespace {

struct Character {
    UChar32 code; ///< Negative for a malformed sequence.
    std::string_view bytes;
};

Character take_character(std::string_view& text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto available = static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    std::int32_t length = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, length, available, code); // NOLINT(bugprone-*): the checks look inside ICU's macro.
    const Character character{code, text.substr(0, length)};
    text.remove_prefix(length);
    return character;
}

std::size_t columns(UChar32 code) {
    if (code < 0x80) return 1;
    if (u_charType(code) == U_NON_SPACING_MARK) return 0;
    const auto width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

std::string shown(const Character& character) {
    const auto [code, bytes] = character;
    if (code == '\t') return "\\t";
    if (code == '\r') return "\\r";
    if (code == '\n') return "\\n";
    if (code < ' ' || code == 0x7f) {
        std::string escapes;
        for (const char byte : bytes) escapes += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        return escapes;
    }
    const bool unseen = code > 0x7f && (U_GET_GC_MASK(code) & (U_GC_CC_MASK | U_GC_CF_MASK | U_GC_Z_MASK)) != 0;
    return unseen ? fmt::format("\\u{:04x}", code) : std::string(bytes);
}

} // namespace

std::string decode(std::string bytes) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark = 0;
    const auto size = static_cast<std::int32_t>(bytes.size());
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
    if (encoding == nullptr) return bytes;
    std::string text;
    icu::UnicodeString(bytes.data() + mark, size - mark, encoding).toUTF8String(text);
    return text;
}

std::size_t find_malformed(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        rest.remove_prefix(std::ranges::find_if(rest, [](unsigned char c) { return c >= 0x80; }) - rest.begin());
        const std::size_t offset = text.size() - rest.size();
        if (!rest.empty() && take_character(rest).code < 0) return offset;
    }
    return std::string_view::npos;
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) width += columns(take_character(text).code);
    return width;
}

std::string visible(std::string_view text) {
    std::string safe;
    while (!text.empty()) safe += shown(take_character(text));
    return safe;
}

std::string visible_head(std::string_view text, std::size_t width) {
    std::string head;
    for (std::size_t used = 0; !text.empty();) {
        const std::string next = shown(take_character(text));
        used += std::max<std::size_t>(display_width(next), 1);
        if (used > width) return head + "…";
        head += next;
    }
    return head;
}

std::string visible_tail(std::string_view text, std::size_t width) {
    // A character takes a column at least, so the tail lies within this many bytes.
    text.remove_prefix(text.size() - std::min(text.size(), (width + 2) * U8_MAX_LENGTH));
    std::vector<std::string> characters;
    while (!text.empty()) characters.push_back(shown(take_character(text)));
    std::string tail;
    for (std::size_t used = 0; !characters.empty(); characters.pop_back()) {
        used += std::max<std::size_t>(display_width(characters.back()), 1);
        if (used > width) return "…" + tail;
        tail.insert(0, characters.back());
    }
    return tail;
}

} // namespace puri
