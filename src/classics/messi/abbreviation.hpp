#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <map>
#include <string>

namespace puri::messi {

/// Writes numbers for a reader: whole up to 24 digits, and then as "123456…654321[1000]", with the count of digits.
/// It is exact, and far quicker than writing out millions of digits.
class Abbreviator {
public:
    std::string operator()(const mpz_class& number);

private:
    std::map<std::size_t, mpz_class> powers_of_ten_;
};

} // namespace puri::messi
