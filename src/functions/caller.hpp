#pragma once

#include "code/code.hpp"
#include "functions/value.hpp"

#include <cstdint>
#include <span>

namespace puri::run {
struct Job;
}

namespace puri::functions {

/// What a declared type holds.
struct Type {
    std::string text; ///< As declared. Empty where the language has no declarations.
    bool can_be_passed = true;
    std::optional<Value::Kind> kind; ///< Of the values in it, where that is known and enforced.
    std::size_t depth = 0;           ///< How many lists are around those.
    int bits = 64;                   ///< Of an integer. 8 for a text is one character.

    bool is_letter() const { return bits == 8; }
};

struct Parameter {
    std::string name;
    Type type;
    bool optional = false;
};

/// A function, as its source declares it.
struct Function {
    std::string name;
    std::string owner; ///< Its class, if it is a method.
    std::vector<Parameter> parameters;
    Type result;
    bool takes_more = false; ///< It has a parameter for all other arguments.
    std::size_t offset = 0;  ///< Of its name in the source.
    bool is_reference = false;

    /// Programmers names them all alike. LeetCode does not, and imports the usual libraries before the source.
    bool expects_imports() const { return name != usual_name; }

    /// Whether its answer is what it has made of its first argument.
    bool works_in_place() const { return !parameters.empty() && (result.text == "void" || result.text == "None"); }

    static constexpr std::string_view usual_name = "solution";
};

/// Between whatever else it prints, a called program has a line with this and then the result as JSON.
constexpr std::string_view result_mark = "\n\x1epuri returns ";

/// All that is special to a language whose functions puri can call.
class Caller {
public:
    virtual ~Caller() = default;

    virtual std::optional<Function> find(const run::Code& code, std::string_view name) const = 0;

    /// Whether the source is a program, which starts and reads its input by itself.
    virtual bool has_entry(const run::Code& code) const = 0;

    /// Makes the job's text read a JSON list of arguments, call the function and print its result. Lines stay.
    virtual void add_call(run::Job& job, const Function& function) const = 0;

    /// Whether its integers are doubles too, and so are rounded past 2^53.
    virtual bool has_only_doubles() const { return false; }

    /// An argument as the author would type it.
    virtual std::string literal(const Value& value, const Type& type) const = 0;
};

} // namespace puri::functions
