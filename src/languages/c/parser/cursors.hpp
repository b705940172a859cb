// What the outline and the watched copy both need of libclang.

#pragma once

#include <clang-c/Index.h>

#include <algorithm>
#include <string>
#include <vector>

namespace puri::parser {

struct Extent {
    unsigned begin = 0;
    unsigned end = 0;

    bool holds(Extent inner) const { return begin <= inner.begin && inner.end <= end; }
    bool operator==(const Extent&) const = default;
};

inline std::string taken(CXString string) {
    const char* letters = clang_getCString(string);
    std::string text = letters != nullptr ? letters : "";
    clang_disposeString(string);
    return text;
}

inline unsigned offset_of(CXSourceLocation place) {
    unsigned offset = 0;
    clang_getFileLocation(place, nullptr, nullptr, nullptr, &offset);
    return offset;
}

inline Extent extent_of(CXSourceRange range) {
    return {offset_of(clang_getRangeStart(range)), offset_of(clang_getRangeEnd(range))};
}

inline std::vector<CXCursor> children_of(CXCursor cursor) {
    std::vector<CXCursor> children;
    const auto add = [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
        static_cast<std::vector<CXCursor>*>(list)->push_back(child);
        return CXChildVisit_Continue;
    };
    clang_visitChildren(cursor, add, &children);
    return children;
}

inline Extent extent_of(CXCursor cursor) {
    const Extent extent = extent_of(clang_getCursorExtent(cursor));
    if (extent.end > 0 || cursor.kind != CXCursor_FunctionTemplate) return extent;
    // Clang gives none to a function that is a template only by its `auto` parameters.
    const auto children = children_of(cursor);
    return children.empty() ? extent
                            : Extent{offset_of(clang_getCursorLocation(cursor)), extent_of(children.back()).end};
}

/// A source that libclang has read.
class Parsed {
public:
    Parsed(CXTranslationUnit its_unit, const char* path, std::string_view its_text)
        : unit(its_unit), file(clang_getFile(unit, path)), text(its_text),
          own(children_of(clang_getTranslationUnitCursor(unit))) {
        std::erase_if(own, [&](CXCursor cursor) {
            CXFile home = nullptr;
            clang_getFileLocation(clang_getCursorLocation(cursor), &home, nullptr, nullptr, nullptr);
            const bool is_instance = clang_Cursor_isNull(clang_getSpecializedCursorTemplate(cursor)) == 0;
            return clang_File_isEqual(home, file) == 0 || is_instance;
        });
        for (const CXCursor cursor : own)
            if (cursor.kind == CXCursor_MacroExpansion) macros_.push_back(extent_of(cursor));
    }

    CXTranslationUnit unit;
    CXFile file;
    std::string_view text;
    std::vector<CXCursor> own; ///< What stands at the top of the file itself, and not in a header.

    /// The use of a macro that holds all of `extent`, if there is one.
    const Extent* macro_around(Extent extent) const {
        const auto found = std::ranges::find_if(macros_, [&](Extent macro) { return macro.holds(extent); });
        return found == macros_.end() ? nullptr : &*found;
    }

    bool is_at(std::size_t offset, char sign) const { return offset < text.size() && text[offset] == sign; }

    /// The offset of the first thing from `offset` on that is neither white space nor a comment.
    unsigned after(std::size_t offset) const {
        offset = std::min(text.find_first_not_of(" \t\r\n", offset), text.size());
        const std::string_view end = text.substr(offset, 2) == "//" ? "\n" : text.substr(offset, 2) == "/*" ? "*/" : "";
        if (end.empty()) return static_cast<unsigned>(offset);
        return after(std::min(text.find(end, offset + 2), text.size()) + end.size());
    }

    /// Nothing can be added to such a function.
    bool runs_while_compiling(CXCursor cursor) const {
        if (clang_isDeclaration(cursor.kind) == 0 || cursor.kind == CXCursor_VarDecl) return false;
        const std::size_t begin = std::min<std::size_t>(extent_of(cursor).begin, text.size());
        const std::string_view head = text.substr(begin, offset_of(clang_getCursorLocation(cursor)) - begin);
        return head.find("constexpr") != std::string_view::npos || head.find("consteval") != std::string_view::npos;
    }

private:
    std::vector<Extent> macros_;
};

/// Prints the rows of code/outline.hpp.
void print_outline(const Parsed& source, bool is_cpp);

/// The source, made to call assets/watch.h at each step of its first `own_bytes`.
std::string watched(const Parsed& source, std::size_t own_bytes, bool is_cpp);

} // namespace puri::parser
