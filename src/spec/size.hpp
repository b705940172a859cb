#pragma once

namespace puri::spec {

/// How high an input's counts go. Other values roam their whole range at every size.
enum class Size {
    tiny,   ///< At most 4, or the least allowed.
    small,  ///< At most 20, or the least allowed.
    medium, ///< Anywhere up to the bound, on a logarithmic scale: the rising inputs of a hunt.
    large,  ///< About a tenth of the bound.
    max,    ///< As high as the conditions allow.
};

} // namespace puri::spec
