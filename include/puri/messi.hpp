#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <string>

/// messi(1) is "Messi", messi(2) is "Messi Gimossi", and messi(n) is messi(n-1), a space, then messi(n-2).
/// Each starts with the one before, so together they make one endless shout.
///
/// Positions count from 1; every function throws std::invalid_argument for a lower one.
/// M(d) is the cost of multiplying two numbers of d digits.
namespace puri::messi {

/// The character at `position`, which may be a space. O(1), with no big integer.
char shout_at(std::uint64_t position);

/// The same, for a position of any size. O(M(d)) for d digits.
char shout_at(const mpz_class& position);

/// `length` characters from `position` on. O(M(d) + d * length).
std::string shout_slice(const mpz_class& position, std::size_t length);

} // namespace puri::messi
