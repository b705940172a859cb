#pragma once

#include "code/outline.hpp"
#include "notes/note.hpp"
#include "process/result.hpp"
#include "text/files.hpp"

namespace puri::run {

struct Job;

// An edit's cost tells how unlike a person's correction it is, from 1 for `<=` in place of `<` to about 5.

/// A word or a sign, and those that are worth trying in its place, between commas.
struct Swap {
    std::string_view word;
    std::string_view others;
    double cost = 0;
};

/// What is worth putting around a number or a list, which stands at the {}.
struct Wrapping {
    std::string_view pattern;
    bool of_lists = false;
    double cost = 0;
};

/// How a language writes what edits are made of. Each {} is a part to fill in.
struct Spelling {
    std::string_view both = "{} && {}";
    std::string_view negation = "!({})";
    std::string_view never = "false";
    std::string_view nothing = ";";
    std::string_view guarded = "if ({}) {}";
    std::string_view larger = "max({}, {})";
    std::string_view smaller = "min({}, {})";
    std::string_view widened;    ///< Makes a product 64 bits wide. Empty where it cannot overflow.
    std::string_view infinities; ///< Between commas, the greatest first.
    bool is_indented = false;    ///< Blocks go by indentation, and a name is known throughout its function.
    std::span<const Swap> swaps;
    std::span<const Wrapping> wrappings;
};

/// One program that behaves as any of many edited ones.
struct Switched {
    std::string text;
    std::vector<std::size_t> held;         ///< The numbers of the edits in it, from 1.
    std::vector<std::size_t> edit_on_line; ///< By line number, for a compiler's errors. 0 for the source's own.
};

/// What the input of a traced or switched program starts with. The program ends itself after `seconds`, unless 0.
/// With an `edit` other than 0, a traced one need not tell where its time goes.
inline std::string heading_for(std::size_t edit, double seconds) {
    return fmt::format("{:07} {:07}\n", edit, static_cast<int>(seconds * 1000));
}

/// All that is special to a language whose sources puri can parse and rewrite.
class Dialect {
public:
    explicit Dialect(const Spelling& words) : spelling(words) {}
    virtual ~Dialect() = default;

    const Spelling spelling;

    /// Runs the language's parser, which prints the rows of an Outline.
    virtual Result parse(const Job& job, const fs::path& folder) const = 0;

    /// The source, made to write a Trace to standard error. It watches the indexes and divisors on one line, if any.
    virtual std::string traced(const Outline& outline, std::size_t watched_line) const = 0;

    /// It holds as many of the edits as it can, the first ones first. A null one is left out.
    virtual Switched switched(const Outline& outline, std::span<const Edit* const> edits) const = 0;

    /// The usual cure for a line that takes long each time it runs, if it shows one.
    virtual std::optional<Note> remedy(const Outline& outline, std::size_t line) const = 0;
};

const Dialect& c_dialect();
const Dialect& cpp_dialect();
const Dialect& python_dialect();
const Dialect& java_dialect();

} // namespace puri::run
