#pragma once

#include "functions/arguments.hpp"
#include "functions/signature.hpp"

namespace puri::functions {

/// A function with its arguments, which fit its types.
struct Call {
    const Function* function = nullptr;
    std::vector<Value> values;

    Type type_at(std::size_t place) const {
        return place < function->parameters.size() ? function->parameters[place].type : Type();
    }
};

/// In an input that stands for several calls, this ends each of the earlier ones. No spec or value has it.
constexpr char end_of_call = '\x1e';

/// How the inputs of a problem become calls of one source.
struct Binding {
    std::string file; ///< Made visible.
    std::shared_ptr<const Target> target;
    spec::Spec spec;
    std::vector<std::string> names; ///< Of the arguments, in the order of the parameters.

    /// The input's last call, or for a class one for each operation. Throws an Error if the input does not suit the
    /// source.
    std::vector<Call> calls_for(std::string_view input) const;

    /// The calls as the program reads them (see caller.hpp), with `extra` as one more argument if there is one.
    std::string line_for(std::span<const Call> calls, std::string_view extra) const;
};

/// Throws an Error that names the first type of `function` which puri cannot pass.
void expect_types(const std::string& file, const Function& function);

bool can_be_called(const Function& function);

} // namespace puri::functions
