#pragma once

#include "report/excerpts.hpp"

namespace puri::report {

/// The grids, trees and linked lists among the arguments and the results of a call. One that needs more than `height`
/// lines or `width` columns is left out.
std::vector<Excerpt> drawings_of(const judge::Trial& trial, std::size_t height, std::size_t width);

} // namespace puri::report
