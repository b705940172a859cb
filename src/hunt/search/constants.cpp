#include "hunt/search/constants.hpp"

#include "languages/family.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <charconv>

namespace puri::hunt {
namespace {

using Tokens = std::span<const std::string_view>;

constexpr unsigned most_exponent = 256;

mpz_class power(const mpz_class& base, unsigned long exponent) {
    mpz_class result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
    return result;
}

/// As in `7`, `7LL` and `7e9`.
std::optional<mpz_class> number_at(Tokens tokens, std::size_t at) {
    const std::string_view token = at < tokens.size() ? tokens[at] : "";
    const std::size_t digits = std::min(token.find_first_not_of("0123456789"), token.size());
    if (digits == 0 || digits > most_exponent) return std::nullopt;
    unsigned exponent = 0;
    if (token.substr(digits).starts_with('e')) std::from_chars(&token[digits] + 1, token.end(), exponent);
    return mpz_class(mpz_class(std::string(token.substr(0, digits)), 10) *
                     power(10, std::min(exponent, most_exponent)));
}

/// Each number, and what `2**61 - 1`, `1e9 + 7` and `1 << 30` come to.
std::vector<mpz_class> numbers_in(const run::Code& code, std::size_t most) {
    constexpr int comes_up_anyway = 3;
    std::vector<mpz_class> numbers;
    for (Tokens rest = code.tokens(); !rest.empty() && numbers.size() < most; rest = rest.subspan(1)) {
        auto value = number_at(rest, 0);
        if (!value) continue;
        std::size_t end = 1;
        const auto exponent = number_at(rest, 3);
        if (exponent && *exponent <= most_exponent && rest[1] == rest[2] && (rest[1] == "*" || rest[1] == "<")) {
            value = rest[1] == "*" ? power(*value, exponent->get_ui()) : mpz_class(*value << exponent->get_ui());
            end = 4;
        }
        if (const auto term = number_at(rest, end + 1); term && (rest[end] == "+" || rest[end] == "-"))
            *value += rest[end] == "+" ? *term : mpz_class(-*term);
        if (*value > comes_up_anyway && std::ranges::count(numbers, *value) == 0) numbers.push_back(*value);
    }
    return numbers;
}

/// Hashes modulo several primes all take their product for 0.
void add_product_of_moduli(std::vector<mpz_class>& numbers) {
    constexpr int least_modulus = 1'000'000;
    mpz_class product = 1;
    for (const mpz_class& number : numbers)
        if (number > least_modulus && number.fits_slong_p() && mpz_probab_prime_p(number.get_mpz_t(), 10) > 0)
            product *= number;
    if (product > 1 && std::ranges::count(numbers, product) == 0) numbers.push_back(product);
}

} // namespace

void add_constants(Constants& constants, Side side, const run::Program& program, std::size_t most) {
    constexpr std::size_t longest_text = 100;
    const run::Code code(*program.text, program.language.family->traits.quoting);
    std::vector<mpz_class> numbers = numbers_in(code, most);
    if (side == solution_side) add_product_of_moduli(numbers);
    for (const mpz_class& number : numbers) {
        // A huge one is the modulus of a hash. The reference's would make that the program which is wrong.
        if (number.fits_slong_p())
            constants.numbers.push_back(number.get_si());
        else if (side == solution_side)
            constants.texts.push_back(number.get_str());
    }
    const std::size_t before = constants.texts.size();
    for (const std::string_view text : code.literals()) {
        const bool is_plain = text.size() <= longest_text && text.find_first_of("\\%{\n") == std::string_view::npos;
        if (is_plain && !text.empty() && constants.texts.size() < before + most &&
            std::ranges::count(constants.texts, text) == 0)
            constants.texts.emplace_back(text);
    }
}

} // namespace puri::hunt
