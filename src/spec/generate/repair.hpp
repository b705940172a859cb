#pragma once

#include "spec/generate/forecast.hpp"
#include "spec/generate/profile.hpp"
#include "spec/random.hpp"

namespace puri::spec {

// Some conditions are met by changing finished lists. Values that depended on them may no longer fit,
// so the input has to be read once more before it counts as valid.

/// Puts the value that `quota` counts in as many places as its conditions ask. It had been kept out if capped.
void fill_quota(Walk& walk, const Plan& plan, const Quota& quota, const Profile& profile, Random& random);

/// Tries to make a broken condition hold: by sorting its list, or changing the last element that it names.
bool repair(Walk& walk, const Plan& plan, Forecast& forecast, const Expr& condition, Random& random);

} // namespace puri::spec
