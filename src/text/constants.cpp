#include "text/constants.hpp"

#include "text/error.hpp"
#include "text/unicode.hpp"

namespace puri {

std::string with_constants(const fs::path& file, std::string_view text, const Replacements& constants) {
    constexpr std::size_t most_bytes = 1 << 20;
    std::size_t bytes = 0;
    for (const auto& [name, value] : constants)
        for (std::size_t at = 0; (at = text.find(name, at)) != std::string_view::npos; at += name.size())
            bytes += value.size();
    if (bytes > most_bytes)
        throw Error(say("{}: the constants in it come to more than the limit of 1 MB",
                        "{}: 채워 넣을 상수가 크기 제한(1 MB)을 넘습니다", visible(file.native())));
    return filled(text, constants);
}

} // namespace puri
