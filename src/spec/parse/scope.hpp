#pragma once

#include "spec/syntax.hpp"

#include <map>
#include <set>

namespace puri::spec {

/// What an expression may speak of, at one point of a spec.
struct Scope {
    Syntax& syntax;
    std::map<std::string, FieldId> declared;     ///< Every name of the spec.
    std::map<std::string, FieldId> ordinals;     ///< The pass numbers and the `i` in force, with their lists.
    std::set<FieldId> known;                     ///< The names that are sure to have been read.
    std::map<FieldId, std::set<FieldId>> before; ///< For each name, those known when it is read.
    std::vector<FieldId> loops{root};

    [[noreturn]] void fail(Extent where, Message cause, Message advice = {}) const {
        throw Error(syntax.place(where), std::move(cause), std::move(advice));
    }
};

enum class Wanted { integer, number, text, value, truth };

/// Checks `expr` as one value of the wanted kind, and fills in what it means.
void check_single(Scope& scope, Expr& expr, Wanted wanted);

/// Checks the ends in `directed(u, v)` or `undirected(u, v)`, and finds their vertices.
void check_adjacency(Scope& scope, Expr& call);

} // namespace puri::spec
