// The syntax tree of a C or C++ file, as the rows of code/outline.hpp.

#include "cursors.hpp"

#include <iostream>
#include <span>

namespace puri::parser {
namespace {

std::string type_name_of(CXCursor cursor) {
    CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
    if (type.kind == CXType_LValueReference) type = clang_getCanonicalType(clang_getPointeeType(type));
    if (type.kind == CXType_Bool) return "truth";
    if (type.kind == CXType_Char_S || type.kind == CXType_Char_U) return "letter";
    if (type.kind > CXType_Bool && type.kind <= CXType_Int128) return clang_Type_getSizeOf(type) > 4 ? "long" : "int";
    if (type.kind >= CXType_Float && type.kind <= CXType_LongDouble) return "real";
    if (type.kind == CXType_ConstantArray || type.kind == CXType_VariableArray)
        return "array " + taken(clang_getTypeSpelling(clang_getArrayElementType(type)));
    std::string name = taken(clang_getTypeSpelling(type));
    if (name.starts_with("const ")) name.erase(0, 6);
    for (const char* list : {"std::vector<", "std::deque<", "std::array<", "std::basic_string<", "std::string"})
        if (name.starts_with(list)) return "list " + name;
    return name.empty() ? "unknown" : name;
}

/// C++ has many calls that are written as something else.
std::string kind_of_call(CXCursor call, std::size_t children) {
    const std::string name = taken(clang_getCursorSpelling(call));
    const CXCursor callee = clang_getCursorReferenced(call);
    if (clang_CXXConstructor_isCopyConstructor(callee) != 0 && clang_Type_getSizeOf(clang_getCursorType(call)) > 16)
        return "copy";
    if (callee.kind == CXCursor_Constructor || callee.kind == CXCursor_ConversionFunction) return "";
    if (name == "operator[]") return "index";
    if (!name.starts_with("operator") || name == "operator()") return "call";
    if (children != 3 || name == "operator<<" || name == "operator>>") return "expression";
    return name == "operator=" || name == "operator+=" ? "assignment" : "operation";
}

/// Empty for a node that only stands around others.
std::string kind_of(CXCursor cursor, std::size_t children) {
    switch (cursor.kind) {
    case CXCursor_FunctionDecl:
    case CXCursor_FunctionTemplate:
    case CXCursor_CXXMethod:
    case CXCursor_Constructor:
    case CXCursor_LambdaExpr: return "function";
    case CXCursor_CompoundStmt: return "block";
    case CXCursor_IfStmt: return "branch";
    case CXCursor_ForStmt:
    case CXCursor_CXXForRangeStmt:
    case CXCursor_WhileStmt:
    case CXCursor_DoStmt: return "loop";
    case CXCursor_DeclStmt: return "declaration";
    case CXCursor_IntegerLiteral:
    case CXCursor_FloatingLiteral: return "number";
    case CXCursor_StringLiteral:
    case CXCursor_CharacterLiteral: return "text";
    case CXCursor_CXXBoolLiteralExpr: return "truth";
    case CXCursor_BinaryOperator: return "operation";
    case CXCursor_CompoundAssignOperator: return "assignment";
    case CXCursor_UnaryOperator: return "unary";
    case CXCursor_ArraySubscriptExpr: return "index";
    case CXCursor_CallExpr: return kind_of_call(cursor, children);
    case CXCursor_UnexposedExpr:
    case CXCursor_ParenExpr: return "";
    default: return clang_isExpression(cursor.kind) != 0 ? "expression" : "";
    }
}

class Outliner : Parsed {
public:
    Outliner(const Parsed& source, bool is_cpp) : Parsed(source), is_cpp_(is_cpp) {}

    void print() {
        unsigned done = 0;
        for (const CXCursor cursor : own) {
            if (cursor.kind == CXCursor_MacroDefinition) print_tokens(0, extent_of(cursor), CXToken_Literal, "number");
            if (clang_isDeclaration(cursor.kind) == 0) continue;
            const bool is_function = kind_of(cursor, 0) == "function";
            // In `int a = 1, b;` both start at the type.
            const Extent whole = extent_of(cursor);
            const bool goes_on = cursor.kind == CXCursor_VarDecl && whole.begin < done && done < whole.end;
            if (!is_function) row(0, "declaration", {goes_on ? done : whole.begin, whole.end});
            done = whole.end;
            print_tree(cursor, is_function ? 0 : 1);
        }
    }

private:
    static void row(int depth, std::string_view kind, Extent extent, const std::string& type_name = "") {
        std::cout << depth << ' ' << kind << ' ' << extent.begin << ' ' << extent.end << ' ' << type_name << '\n';
    }

    char before(unsigned offset) const { return text[text.find_last_not_of(" \t\r\n", offset - 1)]; }

    void print_tokens(int depth, Extent extent, CXTokenKind wanted, std::string_view kind) const {
        const auto place = [&](unsigned offset) { return clang_getLocationForOffset(unit, file, offset); };
        CXToken* tokens = nullptr;
        unsigned count = 0;
        clang_tokenize(unit, clang_getRange(place(extent.begin), place(extent.end)), &tokens, &count);
        for (const CXToken token : std::span(tokens, count))
            if (clang_getTokenKind(token) == wanted) row(depth, kind, extent_of(clang_getTokenExtent(unit, token)));
        clang_disposeTokens(unit, tokens, count);
    }

    /// Clang ends most statements before their semicolon.
    Extent whole_statement(CXCursor cursor) const {
        Extent extent = extent_of(cursor);
        const auto children = children_of(cursor);
        const bool holds_others =
            kind_of(cursor, 0) == "branch" || (kind_of(cursor, 0) == "loop" && cursor.kind != CXCursor_DoStmt);
        if (holds_others && !children.empty()) return {extent.begin, whole_statement(children.back()).end};
        if (const Extent* macro = macro_around({extent.end - 1, extent.end})) extent.end = macro->end;
        const bool is_closed = cursor.kind == CXCursor_CompoundStmt || is_at(extent.end - 1, ';');
        if (!is_closed && is_at(after(extent.end), ';')) extent.end = after(extent.end) + 1;
        return extent;
    }

    /// What a child is to the statement around it: "condition", "statement" or nothing.
    std::string role_of(CXCursor child, CXCursor parent, std::span<const CXCursor> all) const {
        const Extent extent = extent_of(child);
        const bool is_expression = clang_isExpression(child.kind) != 0;
        const bool is_jump = child.kind == CXCursor_ReturnStmt || child.kind == CXCursor_BreakStmt ||
                             child.kind == CXCursor_ContinueStmt;
        if ((!is_expression && !is_jump) || clang_isStatement(parent.kind) == 0 || macro_around(extent) != nullptr)
            return "";
        const bool is_first = clang_equalCursors(child, all.front()) != 0;
        const bool is_last = clang_equalCursors(child, all.back()) != 0;
        const bool in_brackets = before(extent.begin) == '(' && is_at(after(extent.end), ')');
        switch (parent.kind) {
        case CXCursor_CompoundStmt: return "statement";
        case CXCursor_IfStmt:
        case CXCursor_WhileStmt:
        case CXCursor_DoStmt: return in_brackets ? "condition" : is_at(after(extent.end), ';') ? "statement" : "";
        case CXCursor_ForStmt:
            if (is_last) return "statement";
            return before(extent.begin) == ';' && is_at(after(extent.end), ';') ? "condition" : "";
        case CXCursor_CXXForRangeStmt:
        case CXCursor_DefaultStmt: return is_last ? "statement" : "";
        case CXCursor_CaseStmt: return is_first ? "" : "statement";
        default: return "";
        }
    }

    void print_variable(CXCursor cursor, int depth) {
        const Extent extent = extent_of(cursor);
        const unsigned name = offset_of(clang_getCursorLocation(cursor));
        if (extent.begin >= typed_up_to_ && macro_around(extent) == nullptr)
            print_tokens(depth, {extent.begin, name}, CXToken_Keyword, "type");
        typed_up_to_ = name;
        const std::string type_name = type_name_of(cursor);
        row(depth++, "variable", {name, extent.end}, type_name);
        // In C, the first value of a global must be a constant.
        const int is_global = clang_Cursor_hasVarDeclGlobalStorage(cursor); // -1 for a member.
        const bool varies = (is_global == 0 || (is_global == 1 && is_cpp_)) &&
                            clang_isConstQualifiedType(clang_getCursorType(cursor)) == 0 &&
                            clang_getCursorType(cursor).kind != CXType_LValueReference;
        for (const CXCursor child : children_of(cursor)) {
            const bool is_value =
                varies && (type_name == "int" || type_name == "long" || type_name == "real" || type_name == "truth") &&
                clang_isExpression(child.kind) != 0 && child.kind != CXCursor_InitListExpr &&
                macro_around(extent_of(child)) == nullptr && before(extent_of(child).begin) == '=';
            if (is_value) row(depth, "value", extent_of(child), type_name);
            print_tree(child, is_value ? depth + 1 : depth);
        }
    }

    void print_reference(CXCursor cursor, int depth) {
        const CXCursorKind target = clang_getCursorReferenced(cursor).kind;
        const std::string name = taken(clang_getCursorSpelling(cursor));
        const Extent extent = extent_of(cursor);
        const bool is_member = cursor.kind == CXCursor_MemberRefExpr && extent.end - extent.begin > name.size();
        const bool is_value = target == CXCursor_VarDecl || target == CXCursor_ParmDecl ||
                              target == CXCursor_FieldDecl || target == CXCursor_EnumConstantDecl ||
                              target == CXCursor_UnexposedDecl;
        if (is_value) row(depth++, is_member ? "expression" : "name", extent, type_name_of(cursor));
        for (const CXCursor child : children_of(cursor)) print_tree(child, depth);
        if ((is_member || !is_value) && !name.starts_with("operator") && text.substr(0, extent.end).ends_with(name))
            row(depth, "callee", {static_cast<unsigned>(extent.end - name.size()), extent.end}, "function");
    }

    /// Of a macro, only the whole and its arguments are printed.
    void print_tree(CXCursor cursor, int depth, bool is_of_a_switch = false) {
        const auto children = children_of(cursor);
        const Extent extent = extent_of(cursor);
        const Extent* macro = macro_around(extent);
        if (macro != nullptr && extent == *macro && text[macro->end - 1] != ')' &&
            clang_isExpression(cursor.kind) != 0) {
            row(depth, "name", extent, type_name_of(cursor));
            return;
        }
        if (runs_while_compiling(cursor)) return;
        const bool is_written = macro == nullptr || (extent.begin > macro->begin && extent.end < macro->end &&
                                                     clang_isStatement(cursor.kind) == 0);
        if (cursor.kind == CXCursor_VarDecl || cursor.kind == CXCursor_ParmDecl || cursor.kind == CXCursor_FieldDecl) {
            print_variable(cursor, depth);
            return;
        }
        if (is_written && (cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_MemberRefExpr)) {
            print_reference(cursor, depth);
            return;
        }
        std::string kind = is_written && !is_of_a_switch ? kind_of(cursor, children.size()) : "";
        if (kind == "operation" && children.size() == 2 && is_plain_assignment(children)) kind = "assignment";
        if (!kind.empty())
            row(depth++, kind, kind == "branch" || kind == "loop" ? whole_statement(cursor) : extent,
                type_name_of(cursor));
        if (cursor.kind == CXCursor_FunctionDecl && taken(clang_getCursorSpelling(cursor)) != "main")
            print_tokens(depth, {extent.begin, offset_of(clang_getCursorLocation(cursor))}, CXToken_Keyword, "type");
        for (const CXCursor child : children) {
            const std::string role = role_of(child, cursor, children);
            if (!role.empty())
                row(depth, role, role == "statement" ? whole_statement(child) : extent_of(child), "none");
            print_tree(child, role.empty() ? depth : depth + 1, cursor.kind == CXCursor_SwitchStmt);
        }
    }

    bool is_plain_assignment(std::span<const CXCursor> sides) const {
        const std::size_t sign = after(extent_of(sides[0]).end);
        return is_at(sign, '=') && !is_at(sign + 1, '=');
    }

    bool is_cpp_;
    unsigned typed_up_to_ = 0; ///< The variables of one declaration share their type.
};

} // namespace

void print_outline(const Parsed& source, bool is_cpp) {
    Outliner(source, is_cpp).print();
}

} // namespace puri::parser
