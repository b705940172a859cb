#pragma once

#include "spec/walk.hpp"

namespace puri::spec {

// What a domain allows at the growing end of a walk.

bool fits(Walk& walk, const Domain& domain, std::string_view token);

/// The members of a set, as an input writes them.
std::vector<std::string> members_of(Walk& walk, const Domain& domain);

/// The least and greatest lengths of a text.
Bounds lengths_of(Walk& walk, const Domain& domain);

/// The piece that letter `position` of a text of `size` letters belongs to. Exact if one piece at most varies in
/// length.
const Piece& piece_at(const Domain& domain, std::size_t size, std::size_t position);

/// The least and greatest real, in units of 10^-places.
std::pair<Wide, Wide> real_bounds(Walk& walk, const Domain& domain, int places);

/// The values behind some expressions, as in " (n = 5, sum(a) = 12)"; empty if they are constants.
std::string values_behind(Walk& walk, std::span<const Expr* const> expressions);

} // namespace puri::spec
