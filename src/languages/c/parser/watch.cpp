// Adds the calls of assets/watch.h to a source. Every line keeps its number, and no macro is opened.

#include "accesses.hpp"

#include <limits>
#include <span>
#include <utility>

namespace puri::parser {
namespace {

bool is_loop(CXCursor cursor) {
    return cursor.kind == CXCursor_ForStmt || cursor.kind == CXCursor_CXXForRangeStmt ||
           cursor.kind == CXCursor_WhileStmt || cursor.kind == CXCursor_DoStmt;
}

bool is_label(CXCursor cursor) {
    return cursor.kind == CXCursor_CaseStmt || cursor.kind == CXCursor_DefaultStmt || cursor.kind == CXCursor_LabelStmt;
}

bool holds_statements(CXCursor cursor) {
    return is_loop(cursor) || is_label(cursor) || cursor.kind == CXCursor_IfStmt ||
           cursor.kind == CXCursor_SwitchStmt || cursor.kind == CXCursor_CXXTryStmt ||
           cursor.kind == CXCursor_CXXCatchStmt;
}

bool is_class(CXCursor cursor) {
    return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_ClassDecl ||
           cursor.kind == CXCursor_ClassTemplate || cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

bool has_word(std::string_view text, std::string_view word) {
    const auto is_letter = [&](std::size_t at) {
        return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
        if (!is_letter(at - 1) && !is_letter(at + word.size())) return true;
    return false;
}

std::string call_of(std::string_view function, int number) {
    return std::string(function) + '(' + std::to_string(number) + "); ";
}

class Watcher : Parsed {
public:
    Watcher(const Parsed& source, bool is_cpp) : Parsed(source), is_cpp_(is_cpp) {}

    std::string rewritten(std::size_t own_bytes) {
        for (const CXCursor cursor : own)
            if (extent_of(cursor).begin < own_bytes) add_declaration(cursor, true);
        std::string copy = plan_.definitions() + "\n#line 1\n";
        std::size_t done = 0;
        for (const auto& [offset, piece] : additions_.pieces()) {
            copy.append(text.substr(done, offset - done)).append(plan_.numbered(piece));
            done = offset;
        }
        return copy.append(text.substr(done));
    }

private:
    /// The function whose statements are being added.
    struct Function {
        std::string name;
        std::optional<int> object;
        bool shows_result = false;
        int parent = -1; ///< The site of the branch or the loop around the statement.
        int loop = -1;
        bool is_in_head = false; ///< Of a loop or a branch.
    };

    /// Variables that a statement declares, with the calls that make them known.
    struct Declared {
        std::vector<int> variables;
        std::string calls;
    };

    unsigned begin_of(CXCursor cursor) const {
        const unsigned begin = extent_of(cursor).begin;
        const Extent* macro = macro_around({begin, begin + 1});
        return macro != nullptr ? macro->begin : begin;
    }

    /// With its semicolon, and with the whole of a macro in which it ends.
    unsigned end_of(CXCursor statement) const {
        if (holds_statements(statement) && statement.kind != CXCursor_DoStmt)
            return end_of(children_of(statement).back());
        unsigned end = std::max(extent_of(statement).end, begin_of(statement) + 1);
        if (const Extent* macro = macro_around({end - 1, end})) end = macro->end;
        const bool is_closed = statement.kind == CXCursor_CompoundStmt || is_at(end - 1, ';');
        return !is_closed && is_at(after(end), ';') ? after(end) + 1 : end;
    }

    bool is_written(unsigned offset, char sign) const {
        return is_at(offset, sign) && macro_around({offset, offset + 1}) == nullptr;
    }

    int add_site(unsigned offset, std::string_view kind) {
        const auto line = static_cast<unsigned>(1 + std::ranges::count(text.substr(0, offset), '\n'));
        return plan_.add_site(line, function_.parent, kind, function_.name);
    }

    void add_expression(CXCursor expression, int site, bool may_be_constant = false) {
        for (const CXCursor lambda : accesses_.add(expression, {site, function_.object, may_be_constant}))
            add_function(lambda, lambda_name_.empty() ? "lambda" : lambda_name_, function_.object);
    }

    bool lacks_value(CXCursor variable, const std::string& name) const {
        const unsigned begin = offset_of(clang_getCursorLocation(variable));
        if (clang_Cursor_hasVarDeclGlobalStorage(variable) != 0 || macro_around({begin, begin + 1}) != nullptr)
            return false;
        unsigned at = after(begin + name.size());
        for (int depth = 0; at < text.size() && (depth > 0 || text[at] == '['); at = after(at + 1))
            depth += text[at] == '[' ? 1 : text[at] == ']' ? -1 : 0;
        if (!is_at(at, ',') && !is_at(at, ';')) return false;
        // It is made known after its statement, or in the body of its loop. By then these may have given it a value.
        const std::string_view rest = text.substr(at, text.find(';', at) - at);
        const bool is_used = rest.find_first_of("=({") != std::string_view::npos && has_word(rest, name);
        return !function_.is_in_head && !is_used;
    }

    std::string declaring_call(int variable, CXCursor cursor, const std::string& name) {
        CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
        const bool is_parameter = cursor.kind == CXCursor_ParmDecl;
        std::string element = name;
        std::string sizes;
        // No template takes an array of variable length.
        const bool varies = type.kind == CXType_VariableArray || type.kind == CXType_DependentSizedArray;
        for (int level = 0; level < 3; ++level) {
            const bool is_array = varies && !is_parameter && clang_getArrayElementType(type).kind != CXType_Invalid;
            sizes += is_array ? ", sizeof " + element : ", 0";
            if (is_array) element += "[0]", type = clang_getArrayElementType(type);
        }
        const bool is_array_parameter = is_parameter && clang_getArrayElementType(type).kind != CXType_Invalid;
        const CXType item =
            clang_getCanonicalType(is_array_parameter ? clang_getArrayElementType(type) : clang_getPointeeType(type));
        if (is_cpp_ &&
            (item.kind == CXType_VariableArray || (varies && !is_parameter && type.kind == CXType_VariableArray)))
            return "";
        const std::string described = is_cpp_ ? "PURI_TYPE(" + element + ")"
                                      : is_array_parameter
                                          ? "&(const struct puri_type){'*', sizeof(char*), " + plan_.c_type(item) + "}"
                                          : plan_.c_type(type);
        const bool lacks = cursor.kind == CXCursor_VarDecl && lacks_value(cursor, name);
        return "puri_declare(" + std::to_string(variable) + (is_cpp_ ? ", __builtin_addressof(" : ", &(") + name +
               "), " + described + ", " +
               (!lacks    ? "0"
                : is_cpp_ ? "PURI_IS_PLAIN(" + element + ")"
                          : "1") +
               sizes + "); ";
    }

    /// Also takes a structured binding, whose names are declarations of their own.
    void add_variable(CXCursor cursor, int site, Declared& declared) {
        const std::string name = taken(clang_getCursorSpelling(cursor));
        const CXType type = clang_getCursorType(cursor);
        const bool is_shown = !name.empty() && !name.starts_with('[') && !name.starts_with("__") &&
                              clang_Cursor_hasVarDeclExternalStorage(cursor) != 1 &&
                              !taken(clang_getTypeSpelling(type)).ends_with("...");
        if (is_shown) {
            declared.variables.push_back(plan_.add_variable(cursor, name));
            // An unused global may share its name with one of the library's, such as `left`.
            const bool is_global = is_cpp_ && clang_getCursorSemanticParent(cursor).kind == CXCursor_TranslationUnit;
            declared.calls += declaring_call(declared.variables.back(), cursor, (is_global ? "::" : "") + name);
        }
        if (cursor.kind == CXCursor_ParmDecl) return;
        const std::string outer_name = std::exchange(lambda_name_, is_shown ? name : "");
        const CXCursor value = clang_Cursor_getVarDeclInitializer(cursor);
        for (const CXCursor child : children_of(cursor)) {
            if (child.kind == CXCursor_UnexposedDecl) add_variable(child, site, declared);
            const bool is_size = cursor.kind == CXCursor_VarDecl && extent_of(child) != extent_of(value);
            if (clang_isExpression(child.kind) != 0 && (is_shown || name.starts_with('[')))
                add_expression(child, site, is_size || may_be_constant(cursor, child));
        }
        lambda_name_ = outer_name;
    }

    /// Whether the compiler may need the value, so that no call can be put into it.
    static bool may_be_constant(CXCursor variable, CXCursor value) {
        if (clang_Cursor_hasVarDeclGlobalStorage(variable) == 1) return true;
        CXEvalResult result =
            clang_isConstQualifiedType(clang_getCursorType(variable)) != 0 ? clang_Cursor_Evaluate(value) : nullptr;
        const bool is_aggregate =
            clang_isConstQualifiedType(clang_getCursorType(variable)) != 0 && value.kind == CXCursor_InitListExpr;
        if (result != nullptr) clang_EvalResult_dispose(result);
        return result != nullptr || is_aggregate;
    }

    /// A part of a statement that is no statement with steps of its own.
    void add_part(CXCursor part, int site, Declared& declared) {
        if (part.kind == CXCursor_VarDecl || part.kind == CXCursor_UnexposedDecl)
            return add_variable(part, site, declared);
        if (clang_isDeclaration(part.kind) != 0) return add_declaration(part, false);
        if (part.kind != CXCursor_DeclStmt) return add_expression(part, site);
        for (const CXCursor child : children_of(part)) add_part(child, site, declared);
    }

    void close_scope(const Declared& declared, int first_site) {
        for (const int variable : declared.variables) plan_.set_scope(variable, first_site, plan_.last_site());
    }

    void add_return(CXCursor statement, int site) {
        const auto children = children_of(statement);
        const unsigned begin = begin_of(statement) + 6;
        const unsigned end = end_of(statement) - 1;
        const CXType type = children.empty() ? CXType() : clang_getCanonicalType(clang_getCursorType(children[0]));
        const std::string name = taken(clang_getTypeSpelling(type));
        const bool is_simple =
            is_arithmetic(type) || type.kind == CXType_Pointer ||
            (name.starts_with("std::") && children[0].kind != CXCursor_InitListExpr && !is_at(after(begin), '{') &&
             (name.ends_with("basic_string<char>") || name.ends_with("std::string")));
        const bool shows = function_.shows_result && is_simple && is_written(begin - 6, 'r') && is_written(end, ';') &&
                           !is_at(after(begin), '{') && (is_arithmetic(type) || !is_literal(children[0]));
        if (shows)
            additions_.add(begin, " ({ " +
                                      (is_arithmetic(type) ? name
                                       : is_cpp_           ? "auto"
                                                           : "__auto_type") +
                                      " puri_value = (");
        add_expression(statement, site);
        if (shows)
            additions_.add(end, "); puri_result(&puri_value, " +
                                    (is_cpp_ ? "PURI_TYPE(puri_value)" : plan_.c_type(type)) + "); puri_value; })");
    }

    /// As a variable, 0 or NULL would be no pointer.
    static bool is_literal(CXCursor value) {
        const auto children = children_of(value);
        const bool wraps =
            (value.kind == CXCursor_UnexposedExpr || value.kind == CXCursor_ParenExpr) && children.size() == 1;
        return wraps ? is_literal(children[0])
                     : value.kind == CXCursor_IntegerLiteral || value.kind == CXCursor_GNUNullExpr;
    }

    /// The statement that a loop, a branch or a `catch` runs. `first` and `last` are put around it.
    void add_body(CXCursor body, unsigned floor, const std::string& first, const std::string& last) {
        if (begin_of(body) < floor) {
            // It starts within the macro that has the head too.
            if (holds_statements(body))
                add_control(body, function_.parent, first, floor);
            else if (body.kind == CXCursor_CompoundStmt)
                add_block(children_of(body), floor, block_limit(body));
            else
                add_expression(body, function_.parent);
            return;
        }
        additions_.add(begin_of(body), "{ " + first);
        add_block(std::span(&body, 1), floor, end_of(body));
        additions_.add(end_of(body), " " + last + "}");
    }

    /// Whether a child of `statement` is a body, and not a part of its head.
    bool is_body(CXCursor statement, std::span<const CXCursor> children, std::size_t place) const {
        if (statement.kind == CXCursor_CXXTryStmt) return true;
        if (statement.kind == CXCursor_DoStmt) return place == 0;
        if (place + 1 == children.size()) return true;
        if (statement.kind != CXCursor_IfStmt || place == 0 || place + 2 != children.size()) return false;
        // Either a condition after an initialiser, or what comes before `else`.
        return children[place].kind == CXCursor_CompoundStmt || clang_isStatement(children[place].kind) != 0 ||
               !is_at(after(extent_of(children[place]).end), ')');
    }

    /// A statement with a head and bodies. The head of a loop is a step in each round.
    void add_control(CXCursor statement, int site, const std::string& earlier_calls, unsigned floor) {
        const auto children = children_of(statement);
        const Function outer = function_;
        function_.parent = site;
        if (is_loop(statement)) function_.loop = site;
        if (const Extent* macro = macro_around({begin_of(statement), begin_of(statement) + 1})) floor = macro->end;
        Declared declared{.calls = earlier_calls};
        for (std::size_t place = 0; place < children.size(); ++place) {
            const CXCursor child = children[place];
            const bool is_guarded = statement.kind == CXCursor_SwitchStmt || statement.kind == CXCursor_CXXTryStmt ||
                                    statement.kind == CXCursor_CXXCatchStmt;
            function_.is_in_head = !is_body(statement, children, place);
            if (function_.is_in_head) {
                add_part(child, site, declared);
            } else if (child.kind == CXCursor_CXXCatchStmt) {
                add_control(child, site, "", floor);
            } else if (is_guarded) {
                add_block(std::span(&child, 1), floor, end_of(child));
            } else {
                // A macro such as `elif` holds the `else` as well.
                const bool hides_else = place > 0 && is_body(statement, children, place - 1) &&
                                        begin_of(child) <= after(end_of(children[place - 1]));
                add_body(child, hides_else ? begin_of(child) + 1 : floor, declared.calls,
                         is_loop(statement) ? call_of("puri_at", site) : "");
            }
        }
        close_scope(declared, site);
        function_ = outer;
    }

    /// Where the statements of a block have to end: before the macro, if one holds its closing brace.
    unsigned block_limit(CXCursor block) const {
        const unsigned end = end_of(block);
        const Extent* macro = macro_around({end - 1, end});
        return macro != nullptr ? macro->begin : end;
    }

    /// `statements` are one, or all that a macro stands for.
    void add_statement(std::span<const CXCursor> statements, Declared& declared) {
        const CXCursor first = statements.front();
        const bool is_alone = statements.size() == 1;
        const bool tests_last = is_alone && first.kind == CXCursor_DoStmt;
        const int site =
            add_site(begin_of(tests_last ? children_of(first).back() : first), is_loop(first) ? "loop" : "plain");
        const bool is_opaque =
            macro_around({begin_of(first), end_of(first) - 1}) != nullptr && first.kind == CXCursor_DoStmt;
        if (!tests_last || is_opaque) additions_.add(begin_of(first), call_of("puri_at", site));
        if (is_alone && holds_statements(first) && !is_opaque) {
            add_control(first, site, "", begin_of(first) + 1);
        } else if (is_alone && first.kind == CXCursor_ReturnStmt) {
            add_return(first, site);
        } else if (is_alone && first.kind == CXCursor_ContinueStmt && function_.loop >= 0) {
            additions_.add(begin_of(first), call_of("puri_at", function_.loop));
        } else {
            for (const CXCursor statement : statements) add_part(statement, site, declared);
            additions_.add(end_of(statements.back()), " " + declared.calls + "puri_done(); ");
        }
    }

    /// Only the statements from `floor` to `limit` can be reached: a macro hides the others.
    void add_block(std::span<const CXCursor> statements, unsigned floor, unsigned limit) {
        std::vector<std::pair<Declared, int>> scopes;
        for (std::size_t at = 0, next = 1; at < statements.size(); at = next++) {
            while (next < statements.size() && begin_of(statements[next]) < end_of(statements[next - 1]) &&
                   statements[next].kind != CXCursor_NullStmt)
                ++next;
            std::vector group(statements.begin() + static_cast<std::ptrdiff_t>(at),
                              statements.begin() + static_cast<std::ptrdiff_t>(next));
            unsigned start = floor;
            for (; is_label(group[0]); group[0] = children_of(group[0]).back()) start = begin_of(group[0]) + 1;
            if (group[0].kind == CXCursor_NullStmt || begin_of(group[0]) < start || end_of(group.back()) > limit)
                continue;
            if (group.size() == 1 && group[0].kind == CXCursor_CompoundStmt && is_written(begin_of(group[0]), '{')) {
                add_block(children_of(group[0]), begin_of(group[0]) + 1, block_limit(group[0]));
                continue;
            }
            scopes.emplace_back(Declared(), plan_.last_site() + 1);
            add_statement(group, scopes.back().first);
        }
        for (const auto& [declared, site] : scopes) close_scope(declared, site);
    }

    bool returns_a_value(CXCursor function, CXCursor body) const {
        if (function.kind != CXCursor_LambdaExpr) {
            const CXType type = clang_getCanonicalType(clang_getCursorResultType(function));
            return type.kind != CXType_LValueReference && type.kind != CXType_RValueReference &&
                   type.kind != CXType_Void && type.kind != CXType_Auto;
        }
        const std::string_view head = text.substr(begin_of(function), begin_of(body) - begin_of(function));
        const std::size_t arrow = head.rfind("->");
        return arrow == std::string_view::npos || head.find_first_of("&(", arrow) == std::string_view::npos;
    }

    void add_function(CXCursor cursor, const std::string& name, std::optional<int> object) {
        const auto children = children_of(cursor);
        if (children.empty() || children.back().kind != CXCursor_CompoundStmt || runs_while_compiling(cursor)) return;
        const CXCursor body = children.back();
        const unsigned begin = extent_of(body).begin;
        if (!is_written(begin, '{') || !bodies_.insert(begin).second) return;
        const Function outer =
            std::exchange(function_, {name, object, name != "main" && returns_a_value(cursor, body)});
        const std::string outer_name = std::exchange(lambda_name_, "");
        const int site = add_site(offset_of(clang_getCursorLocation(cursor)), "entry");
        Declared parameters;
        if (object && cursor.kind != CXCursor_LambdaExpr)
            parameters.calls = "puri_declare(" + std::to_string(*object) + ", this, PURI_TYPE(*this), 0, 0, 0, 0); ";
        for (const CXCursor child : children)
            if (child.kind == CXCursor_ParmDecl && begin_of(child) >= begin_of(cursor))
                add_variable(child, site, parameters);
        additions_.add(begin + 1, " " + call_of("PURI_CALL", site) + parameters.calls);
        add_block(children_of(body), begin + 1, block_limit(body));
        close_scope(parameters, site);
        function_ = outer;
        lambda_name_ = outer_name;
    }

    /// Gives it a method that shows its members, private ones too.
    void add_class(CXCursor cursor) {
        const unsigned end = extent_of(cursor).end - 1;
        if (clang_isCursorDefinition(cursor) == 0 || clang_Cursor_isAnonymousRecordDecl(cursor) != 0 ||
            !is_written(end, '}') || !bodies_.insert(end).second)
            return;
        plan_.set_scope(plan_.add_variable(cursor, "this"), 0, std::numeric_limits<int>::max());
        const std::string name = taken(clang_getCursorSpelling(cursor));
        std::string method = " public: void puri_fields() const { puri_open(" +
                             quoted("." + (name.find(' ') == std::string::npos ? name : "")) + "); ";
        for (const CXCursor member : children_of(cursor)) {
            const std::string field = taken(clang_getCursorSpelling(member));
            if (member.kind == CXCursor_FieldDecl && !field.empty())
                method += "puri_types::field(" + quoted(field) + ", this->" + field + "); ";
            if (member.kind == CXCursor_CXXBaseSpecifier)
                method += "puri_types::field(\"base\", (const " +
                          taken(clang_getTypeSpelling(clang_getCursorType(member))) + "&)*this); ";
            add_declaration(member, false);
        }
        additions_.add(end, method + "puri_close(); } ");
    }

    /// A global is made known by a function that runs as the program starts.
    void add_global(CXCursor cursor) {
        if (!is_cpp_ && clang_getCanonicalType(clang_getCursorType(cursor)).kind == CXType_IncompleteArray) return;
        unsigned end = std::max(extent_of(cursor).end, 1U) - 1;
        for (int depth = 0; end < text.size() && (depth > 0 || text[end] != ';');) {
            end = after(end + 1);
            depth += is_at(end, '{') ? 1 : is_at(end, '}') ? -1 : 0;
        }
        if (!is_written(end, ';') || is_class(clang_getCursorSemanticParent(cursor)) ||
            macro_around(extent_of(cursor)) != nullptr)
            return;
        const int site = add_site(offset_of(clang_getCursorLocation(cursor)), "global");
        Declared declared;
        add_variable(cursor, site, declared);
        const std::string name = "puri_global_" + std::to_string(site);
        const std::string body = "{ " + call_of("PURI_CALL", site) + declared.calls + "return 0; }";
        additions_.add(end + 1, is_cpp_ ? " static char " + name + "() " + body + " static char " + name +
                                              "_known = " + name + "();"
                                        : " __attribute__((constructor)) static char " + name + "(void) " + body);
    }

    void add_declaration(CXCursor cursor, bool is_global) {
        switch (cursor.kind) {
        case CXCursor_FunctionDecl:
        case CXCursor_FunctionTemplate:
        case CXCursor_CXXMethod:
        case CXCursor_Constructor:
        case CXCursor_Destructor:
        case CXCursor_ConversionFunction: {
            const CXCursor owner = clang_getCursorSemanticParent(cursor);
            const bool has_object = is_class(owner) && clang_CXXMethod_isStatic(cursor) == 0;
            const std::string name = taken(clang_getCursorSpelling(cursor));
            return add_function(cursor, name, has_object ? plan_.find_variable(owner) : std::nullopt);
        }
        case CXCursor_VarDecl: return is_global ? add_global(cursor) : void();
        case CXCursor_Namespace:
        case CXCursor_FriendDecl:
        case CXCursor_LinkageSpec:
        case CXCursor_UnexposedDecl:
            for (const CXCursor child : children_of(cursor)) add_declaration(child, is_global);
            return;
        default:
            if (is_cpp_ && is_class(cursor)) add_class(cursor);
        }
    }

    bool is_cpp_;
    Plan plan_;
    Additions additions_;
    Accesses accesses_{*this, plan_, additions_};
    Function function_;
    std::string lambda_name_;   ///< Of the variable whose value is being added.
    std::set<unsigned> bodies_; ///< Of the functions and classes so far. Clang shows some twice.
};

} // namespace

std::string watched(const Parsed& source, std::size_t own_bytes, bool is_cpp) {
    return Watcher(source, is_cpp).rewritten(own_bytes);
}

} // namespace puri::parser
