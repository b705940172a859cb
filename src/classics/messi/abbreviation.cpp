#include "classics/messi/abbreviation.hpp"

#include <fmt/format.h>

namespace puri::messi {

std::string Abbreviator::operator()(const mpz_class& number) {
    // Digits are dropped in whole hundreds, so that numbers of like size share one costly power.
    const std::size_t about = mpz_sizeinbase(number.get_mpz_t(), 10);
    const std::size_t dropped = about < 200 ? 0 : (about / 100 - 1) * 100;
    mpz_class& power = powers_of_ten_[dropped];
    if (power == 0) mpz_ui_pow_ui(power.get_mpz_t(), 10, dropped);
    std::string head = mpz_class(number / power).get_str();
    if (head.size() <= 24) return head;
    return fmt::format("{}…{:06}[{}]", head.substr(0, 6), mpz_fdiv_ui(number.get_mpz_t(), 1'000'000),
                       head.size() + dropped);
}

} // namespace puri::messi
