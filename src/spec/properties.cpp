#include "spec/properties.hpp"

#include <gmpxx.h>

namespace puri::spec {

bool is_prime(Wide number) {
    // GMP's test makes no mistake below 2^64.
    return number >= 2 && number <= greatest_value &&
           mpz_probab_prime_p(mpz_class(static_cast<long>(number)).get_mpz_t(), 1) > 0;
}

std::optional<std::int64_t> prime_near(std::int64_t wish, Bounds bounds) {
    for (Wide number = wish; number >= std::max<std::int64_t>(bounds.low, 2); --number)
        if (is_prime(number)) return bounds.nearest(number);
    for (Wide number = std::max<std::int64_t>(wish, 2); number <= bounds.high; ++number)
        if (is_prime(number)) return bounds.nearest(number);
    return std::nullopt;
}

bool is_balanced(std::string_view text) {
    std::string awaited;
    for (const char letter : text) {
        const std::size_t at = brackets.find(letter);
        if (at == std::string_view::npos) continue;
        if (at % 2 == 0)
            awaited += brackets[at + 1];
        else if (awaited.ends_with(letter))
            awaited.pop_back();
        else
            return false;
    }
    return awaited.empty();
}

} // namespace puri::spec
