#pragma once

#include "functions/value.hpp"

#include <algorithm>
#include <span>

namespace puri::functions {

/// LeetCode's ListNode and TreeNode. As a Value, either is a list: a tree is written level by level, with nulls.
enum class Linked { no, list, tree };

/// What a declared type holds.
struct Type {
    std::string text; ///< As declared. Empty if nothing is.
    bool can_be_passed = true;
    std::optional<Value::Kind> kind; ///< Of the values in it, where the language enforces that.
    std::size_t depth = 0;           ///< How many lists are around those values, or around its nodes.
    int bits = 64;                   ///< Of an integer. 8 for a text is one character.
    Linked linked = Linked::no;
    bool is_single = false; ///< It is annotated as a number, a boolean or a string.

    bool is_letter() const { return bits == 8; }
    bool is_void() const { return text == "void" || text == "None"; }
    bool is_linked() const { return linked != Linked::no; }
};

struct Parameter {
    std::string name;
    Type type;
    bool optional = false;
    std::string declared; ///< In C++, its type with `const` and `&`. In C, the same as the type's text.
};

/// A function, as its source declares it. A constructor has the name of its class.
struct Function {
    std::string name;
    std::string owner; ///< The class of a method, after those around it: "Outer.Solution".
    std::vector<Parameter> parameters;
    Type result;
    bool takes_more = false; ///< It has a parameter for all other arguments.
    bool is_private = false;
    std::size_t begin = 0; ///< The offset of its name in the source.
    std::size_t end = 0;   ///< The offset just after its body.

    std::string_view class_name() const { return std::string_view(owner).substr(owner.rfind('.') + 1); }
    bool is_constructor() const { return name == class_name(); }

    std::size_t required() const { return std::ranges::count(parameters, false, &Parameter::optional); }
};

/// Programmers gives every function this name.
constexpr std::string_view usual_name = "solution";

/// What puri calls in a source.
struct Target {
    /// One function. For a class of operations: a constructor, and then the methods.
    std::vector<Function> functions;
    bool is_class = false;
    std::size_t passed = 0;             ///< How many arguments the one function gets.
    std::optional<std::size_t> changed; ///< The argument that the call changes, if that is a part of the answer.
    bool is_reference = false;

    const Function& first() const { return functions.front(); }

    /// LeetCode imports the usual libraries before the source, and makes all its calls in one process.
    bool is_from_leetcode() const { return first().name != usual_name; }

    std::size_t passed_to(const Function& function) const { return is_class ? function.required() : passed; }
};

} // namespace puri::functions
