// Included before a C++ source whose function is called. See calls/caller.hpp. It must compile as C++14.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace puri_json {

using Cursor = char*;

/// Goes past what stands between two values.
inline void skip(Cursor& at) {
    while (*at == ',' || *at == ' ') ++at;
}

inline void read(Cursor& at, std::string& text) {
    for (++at; *at != '"'; ++at) {
        if (*at != '\\') {
            text += *at;
        } else if (*++at == 'u') {
            text += static_cast<char>(std::stoi(std::string(at + 1, 4), nullptr, 16));
            at += 4;
        } else {
            const char* const letters = "bfnrt";
            const char* const letter = std::strchr(letters, *at);
            text += letter != nullptr ? "\b\f\n\r\t"[letter - letters] : *at;
        }
    }
    ++at;
}

inline void read(Cursor& at, char& letter) {
    std::string text;
    read(at, text);
    letter = text[0];
}

inline void read(Cursor& at, bool& truth) {
    truth = *at == 't' || *at == '1';
    at += std::strcspn(at, ",]");
}

template <class Number>
std::enable_if_t<std::is_arithmetic<Number>::value> read(Cursor& at, Number& number) {
    number = std::is_integral<Number>::value ? static_cast<Number>(std::strtoll(at, nullptr, 10))
                                             : static_cast<Number>(std::strtold(at, nullptr));
    at += std::strcspn(at, ",]");
}

/// It has no spare room, so that the sanitizers see an index past its end.
template <class Item>
void read(Cursor& at, std::vector<Item>& list) {
    for (++at; *at != ']' && *at != '\0'; skip(at)) {
        Item item{};
        read(at, item);
        list.push_back(std::move(item));
    }
    list.shrink_to_fit();
    ++at;
}

inline void write(std::string& out, const std::string& text) {
    out += '"';
    for (const char c : text) {
        const char* const controls = "\b\f\n\r\t";
        char escaped[8] = {c};
        if (c == '"' || c == '\\')
            std::snprintf(escaped, sizeof escaped, "\\%c", c);
        else if (c != '\0' && std::strchr(controls, c) != nullptr)
            std::snprintf(escaped, sizeof escaped, "\\%c", "bfnrt"[std::strchr(controls, c) - controls]);
        else if (static_cast<unsigned char>(c) < ' ')
            std::snprintf(escaped, sizeof escaped, "\\u%04x", c);
        out += escaped;
    }
    out += '"';
}

inline void write(std::string& out, char letter) {
    write(out, std::string(1, letter));
}

inline void write(std::string& out, bool truth) {
    out += truth ? "true" : "false";
}

template <class Number>
std::enable_if_t<std::is_arithmetic<Number>::value> write(std::string& out, Number number) {
    if (std::is_integral<Number>::value) {
        out += std::to_string(number);
        return;
    }
    const double real = static_cast<double>(number);
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.15g", real);
    if (std::strtod(digits, nullptr) != real) std::snprintf(digits, sizeof digits, "%.17g", real);
    out += digits;
    if (std::strpbrk(digits, ".en") == nullptr) out += ".0";
}

template <class Item>
void write(std::string& out, const std::vector<Item>& list) {
    out += '[';
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (i > 0) out += ", ";
        write(out, list[i]);
    }
    out += ']';
}

template <class Argument>
Argument take(Cursor& at) {
    Argument argument{};
    skip(at);
    read(at, argument);
    return argument;
}

template <class Work, class Arguments>
auto answer_of(Work work, Arguments& /*arguments*/, std::false_type /*is_void*/) {
    return work();
}

template <class Work, class Arguments>
auto answer_of(Work work, Arguments& arguments, std::true_type /*is_void*/) {
    work();
    return std::move(std::get<0>(arguments));
}

template <class... Parameters, class Function, std::size_t... places>
void call(Function function, std::index_sequence<places...> /*all*/) {
    std::string text;
    static char block[1 << 16];
    for (std::size_t size; (size = std::fread(block, 1, sizeof block, stdin)) > 0;) text.append(block, size);
    Cursor at = &text[1];
    std::tuple<std::decay_t<Parameters>...> arguments{take<std::decay_t<Parameters>>(at)...};
    std::string().swap(text);
    const auto work = [&] { return function(std::forward<Parameters>(std::get<places>(arguments))...); };
    text = "\n\036puri returns ";
    write(text, answer_of(work, arguments, std::is_void<decltype(work())>()));
    text += '\n';
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

template <class Owner, class... Parameters, class Method>
void call_method(Method method) {
    const auto function = [=](Parameters... all) { return ((new Owner())->*method)(std::forward<Parameters>(all)...); };
    call<Parameters...>(function, std::index_sequence_for<Parameters...>());
}

} // namespace puri_json

template <class Result, class... Parameters>
void puri_call(Result (*function)(Parameters...)) {
    puri_json::call<Parameters...>(function, std::index_sequence_for<Parameters...>());
}

template <class Result, class Owner, class... Parameters>
void puri_call(Result (Owner::*method)(Parameters...)) {
    puri_json::call_method<Owner, Parameters...>(method);
}

template <class Result, class Owner, class... Parameters>
void puri_call(Result (Owner::*method)(Parameters...) const) {
    puri_json::call_method<Owner, Parameters...>(method);
}

#ifdef PURI_USING_STD
using namespace std;
#endif

// The source may have one for its author's own trials.
#define main puri_own_main
