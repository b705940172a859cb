#pragma once

#include <fmt/core.h>
#if FMT_VERSION >= 110000 // From then on, the lighter header need not declare fmt::format.
#include <fmt/format.h>
#endif

#include <string>
#include <type_traits>

namespace puri {

enum class Lang { en, ko };

/// Words for the user in both languages. One of them is chosen only when it is printed.
struct Message {
    std::string en;
    std::string ko;

    const std::string& in(Lang lang) const { return lang == Lang::ko ? ko : en; }
    bool empty() const { return en.empty(); }
    bool operator==(const Message&) const = default;

    Message& operator+=(const Message& more) {
        en += more.en;
        ko += more.ko;
        return *this;
    }
};

/// A Message that costs nothing until it is needed.
struct Phrase {
    std::string_view en;
    std::string_view ko;

    Message message() const { return {std::string(en), std::string(ko)}; }
};

/// What stands for `value` in a sentence of `lang`.
template <class T>
decltype(auto) worded(Lang lang, const T& value) {
    if constexpr (std::is_same_v<T, Message>)
        return value.in(lang);
    else
        return (value);
}

template <class... Args>
using Wording = fmt::format_string<decltype(worded(Lang::en, std::declval<const Args&>()))...>;

/// Formats both wordings, which are checked at compile time. An argument may itself be a Message.
template <class... Args>
Message say(Wording<Args...> en, Wording<Args...> ko, const Args&... args) {
    return {fmt::format(en, worded(Lang::en, args)...), fmt::format(ko, worded(Lang::ko, args)...)};
}

/// Text that reads the same in both languages.
inline Message verbatim(const std::string& text) {
    return {text, text};
}

} // namespace puri
