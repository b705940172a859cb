#pragma once

#include "spec/generate/plan.hpp"
#include "spec/generator.hpp"
#include "spec/random.hpp"
#include "spec/walk.hpp"

namespace puri::spec {

/// Where in its range a number falls.
enum class Spread {
    uniform,
    near_low,
    near_zero,
    near_high,
    near_ends,
    any_scale,
    round,
    constant,
    mixed,   ///< Any of those above, for each number.
    at_ends, ///< Only where a recipe asks for it.
};

/// How a list's entries follow one another.
enum class Pattern { loose, equal, few, periodic, rising, falling, run_up, run_down, mirrored };

/// How the letters of a text do.
enum class Texture { even, skewed, runs, periodic, palindrome, near_copy, balanced, one_odd };

/// The habits of one field throughout one input.
struct Style {
    Spread spread = Spread::uniform;
    Pattern pattern = Pattern::loose;
    Texture texture = Texture::even;
    std::int64_t reach = 1;       ///< How near is near.
    std::size_t period = 2;       ///< Also how few is few.
    std::size_t alphabet = 0;     ///< How many letters of a class are used; 0 for all.
    std::size_t first_letter = 0; ///< Where in the class they start.
    std::uint64_t salt = 0;       ///< For the choices that only some kinds of field have.
};

/// The character of one input. Uniform values expose half of the wrong programs that a mix of profiles does,
/// so each input gets its own, and each field follows it or goes its own way.
class Profile {
public:
    /// A later `attempt` has other habits, and in time is less strict about the size.
    void choose(const Recipe& recipe, const Plan& plan, std::size_t attempt, std::size_t retreat);

    const Style& style(FieldId id) const { return styles_[id]; }
    bool is_big() const { return size_ >= Size::large; }

    /// Whether a field that is no count is chosen as one all the same.
    bool acts_as_count(FieldId id, const Rules& rules, bool stands_alone) const;

    /// A count as the size asks. One that `shares` a bound with later counts sometimes leaves them more of it.
    std::int64_t count(Random& random, FieldId id, Bounds bounds, bool shares) const;

    /// The part of its bounds that a value is drawn from.
    Bounds wished_bounds(FieldId id, Bounds bounds, bool stands_alone) const;

    Attack attack = Attack::none;
    std::size_t variant = 0;
    std::optional<std::int64_t> flat;
    bool even_shares = true;   ///< Passes split a total between them; else the first ones take it.
    std::size_t copy_rate = 0; ///< Out of 8 values, how many copy an earlier one.

private:
    std::int64_t big_count(Random& random, FieldId id, Bounds bounds, bool shares) const;

    std::vector<Style> styles_;
    Size size_ = Size::small;
    bool uneven_ = false;
    std::uint64_t split_ = 0; ///< How a shared bound is divided; 0 gives the outer count all it can take.
    std::int64_t cap_ = 4;
    std::size_t scale_ = 0; ///< Out of 64.
    std::int64_t jitter_ = 0;
    std::size_t retreat_ = 0; ///< How many times the greatest counts are halved.
    std::int64_t spared_ = 0;
    std::int64_t most_value_ = 0;
};

/// A number in 0..most with about as many of each length.
std::uint64_t any_scale(Random& random, std::uint64_t most);

} // namespace puri::spec
