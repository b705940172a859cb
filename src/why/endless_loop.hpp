#pragma once

#include "code/outline.hpp"
#include "notes/note.hpp"
#include "steps/recording.hpp"

namespace puri::why {

/// The loop that a cut run was in, if its steps show that it would never have ended: the values that steer it come
/// round again, or a counter has passed all that it is compared with. `constants` are the numbers in the source.
/// A loop may also be steered by what it reads, so it must have gone round more often than the input has bytes.
std::optional<Note> endless_loop(const run::Outline& outline, const steps::Recording& run, std::size_t input_bytes,
                                 std::span<const std::int64_t> constants);

} // namespace puri::why
