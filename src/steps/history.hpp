#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puri::steps {

/// A point in a run: each step has one as it begins, and one as it ends.
using Moment = std::size_t;

constexpr Moment start_of(std::size_t step) {
    return 2 * step;
}
constexpr Moment end_of(std::size_t step) {
    return 2 * step + 1;
}

/// The bytes of a text from `offset`, and what takes their place.
struct Patch {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string text;
};

/// To be applied in their order. They hold little more than the items that differ.
std::vector<Patch> patches_between(std::string_view before, std::string_view after);

/// One life of a variable. A recursive function's has several at once.
struct Life {
    std::size_t call = 0;  ///< The number of the call that has it. 0 for a global.
    std::size_t owner = 0; ///< That of the outermost call which has handed this very value down.
};

struct Version {
    Moment moment = 0;
    std::optional<Life> life; ///< None once it is out of scope.
    std::vector<Patch> patches;
};

/// A variable of the source, with every value that it has had, in the notation of value.hpp.
struct Variable {
    std::string name;
    std::string function; ///< Empty for a global.
    std::vector<Version> versions;
};

/// Gives the values of variables. It is quick when it is asked in the order of time.
class Replay {
public:
    explicit Replay(const std::vector<Variable>& variables) : variables_(variables), states_(variables.size()) {}

    /// `?` where it has none. The view lasts until the same variable is asked for again.
    std::string_view value(std::size_t variable, Moment moment);

private:
    struct State {
        std::size_t applied = 0;
        std::string text;
    };

    const std::vector<Variable>& variables_;
    std::vector<State> states_;
};

} // namespace puri::steps
