#include "accesses.hpp"

#include <utility>

namespace puri::parser {
namespace {

std::string name_of(CXCursor cursor) {
    return taken(clang_getCursorSpelling(cursor));
}

CXCursor without_wrappers(CXCursor cursor) {
    if (cursor.kind != CXCursor_UnexposedExpr && cursor.kind != CXCursor_ParenExpr) return cursor;
    const auto children = children_of(cursor);
    return children.size() == 1 ? without_wrappers(children[0]) : cursor;
}

bool is_subscript(CXCursor cursor, std::size_t children) {
    return (cursor.kind == CXCursor_ArraySubscriptExpr && children == 2) ||
           (cursor.kind == CXCursor_CallExpr && children == 3 && name_of(cursor) == "operator[]");
}

CXType plain_type_of(CXCursor cursor) {
    return clang_getCanonicalType(clang_getCursorType(cursor));
}

bool is_array(CXCursor cursor) {
    return clang_getArrayElementType(plain_type_of(cursor)).kind != CXType_Invalid;
}

/// To copy any other key might run the program's own code.
bool can_copy_key(CXCursor key) {
    const std::string type = taken(clang_getTypeSpelling(plain_type_of(without_wrappers(key))));
    return is_arithmetic(plain_type_of(without_wrappers(key))) || type.ends_with("std::basic_string<char>") ||
           type.ends_with("std::string") || type.ends_with("std::pair<int, int>");
}

/// The members of a pair are its items.
std::string part_for(CXCursor member) {
    const std::string name = name_of(member);
    const bool is_of_pair = name_of(clang_getCursorSemanticParent(clang_getCursorReferenced(member))) == "pair";
    return !is_of_pair ? name : name == "first" ? "0" : "1";
}

} // namespace

bool is_arithmetic(CXType type) {
    return type.kind >= CXType_Bool && type.kind <= CXType_LongDouble;
}

std::vector<CXCursor> Accesses::add(CXCursor expression, const Place& place) {
    place_ = place;
    walk(expression, "both");
    return std::exchange(lambdas_, {});
}

/// Nothing unless the key stands by itself between brackets that the source has.
std::optional<Extent> Accesses::extent_of_key(CXCursor key) const {
    Extent extent = extent_of(key);
    const auto is_bracketed = [&] {
        return extent.begin > 0 && extent.begin < extent.end && source_.is_at(source_.after(extent.end), ']') &&
               source_.is_at(source_.text.find_last_not_of(" \t\r\n", extent.begin - 1), '[');
    };
    if (const Extent* macro = source_.macro_around({extent.end - 1, extent.end}); macro != nullptr && !is_bracketed())
        extent = {std::min(extent.begin, macro->begin), macro->end};
    const bool is_list = source_.is_at(extent.begin, '{');
    return is_bracketed() && !is_list && !place_.may_be_constant ? std::optional(extent) : std::nullopt;
}

/// A chain is a variable with any subscripts and members, as in `grid[y][x].cost`. False if `cursor` is none.
bool Accesses::add_chain(CXCursor cursor, std::string_view mode) {
    std::vector<CXCursor> links;
    std::optional<int> variable;
    for (CXCursor at = cursor; !variable;) {
        const auto children = children_of(at);
        const bool is_field =
            at.kind == CXCursor_MemberRefExpr && clang_getCursorReferenced(at).kind == CXCursor_FieldDecl;
        if (is_field || is_subscript(at, children.size())) links.insert(links.begin(), at);
        if (at.kind == CXCursor_DeclRefExpr) variable = plan_.find_variable(clang_getCursorReferenced(at));
        if (at.kind == CXCursor_CXXThisExpr || (is_field && children.empty())) variable = place_.object;
        if (!variable && (children.empty() || !(is_field || is_subscript(at, children.size())))) return false;
        if (!variable) at = without_wrappers(children[0]);
    }
    std::string path;
    std::vector<std::pair<CXCursor, std::size_t>> keyed; // With its place in the path.
    std::size_t length = 0;
    for (const CXCursor link : links) {
        if (link.kind != CXCursor_MemberRefExpr) {
            const CXCursor key = children_of(link).back();
            const auto extent = can_copy_key(key) ? extent_of_key(key) : std::nullopt;
            if (!extent) break;
            if (!reported_keys_.insert(extent->begin).second) return true;
            keyed.emplace_back(link, length);
        }
        path += ' ' + (link.kind == CXCursor_MemberRefExpr ? part_for(link) : "#");
        ++length;
    }
    if (length < links.size() && mode == "write") mode = "both";
    const std::string access = plan_.add_access(place_.site, *variable, std::string(mode) + path);
    for (const auto& [link, place] : keyed)
        additions_.add(extent_of_key(children_of(link).back())->begin,
                       std::string(link.kind == CXCursor_CallExpr ? "puri_types::key(" : "puri_index(") + access +
                           ", " + std::to_string(place) + ", (");
    for (const CXCursor link : links)
        if (link.kind != CXCursor_MemberRefExpr) walk(children_of(link).back(), "read");
    for (const auto& [link, place] : keyed) additions_.add(extent_of_key(children_of(link).back())->end, "))");
    return true;
}

/// The `mode` is that of an access to `cursor` itself.
void Accesses::walk(CXCursor cursor, std::string_view mode) {
    if (cursor.kind == CXCursor_LambdaExpr) return lambdas_.push_back(cursor);
    if (cursor.kind == CXCursor_UnaryExpr || add_chain(cursor, mode)) return; // The first is sizeof.
    const auto children = children_of(cursor);
    const std::string name = cursor.kind == CXCursor_CallExpr ? name_of(cursor) : "";
    for (std::size_t place = 0; place < children.size(); ++place) {
        const CXCursor child = children[place];
        const unsigned sign = source_.after(extent_of(child).end);
        const bool is_assigned = place == 0 && (cursor.kind == CXCursor_BinaryOperator || name == "operator=") &&
                                 source_.is_at(sign, '=') && !source_.is_at(sign + 1, '=');
        const bool is_input = (name == "operator>>" && place == 2) || (name.ends_with("scanf") && place > 1);
        const bool passes_on = cursor.kind == CXCursor_ParenExpr ||
                               (cursor.kind == CXCursor_UnaryOperator && mode == "write") ||
                               (cursor.kind == CXCursor_UnexposedExpr && (is_array(child) || mode == "write"));
        // Clang wraps a variable in a conversion where only its value is used.
        const bool is_read = cursor.kind == CXCursor_UnexposedExpr;
        walk(child, is_assigned || is_input ? "write" : passes_on ? mode : is_read ? "read" : "both");
    }
}

} // namespace puri::parser
