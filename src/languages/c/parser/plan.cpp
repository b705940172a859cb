#include "plan.hpp"

#include <sstream>

namespace puri::parser {
namespace {

constexpr char access_mark = '\0';

std::pair<unsigned, std::string> key_of(CXCursor declaration) {
    return {offset_of(clang_getCursorLocation(declaration)), taken(clang_getCursorSpelling(declaration))};
}

char kind_of_type(CXType type) {
    switch (type.kind) {
    case CXType_Bool: return 'b';
    case CXType_Char_S:
    case CXType_Char_U: return 'c';
    case CXType_Enum: return 'i';
    case CXType_ConstantArray: return '[';
    case CXType_Pointer: return '*';
    case CXType_Record: return clang_getTypeDeclaration(type).kind == CXCursor_StructDecl ? '{' : '?';
    default: break;
    }
    if (type.kind >= CXType_UChar && type.kind <= CXType_UInt128) return 'u';
    if (type.kind >= CXType_SChar && type.kind <= CXType_Int128) return 'i';
    return type.kind >= CXType_Float && type.kind <= CXType_LongDouble ? 'f' : '?';
}

} // namespace

std::string quoted(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text)
        literal += c == '\n' ? "\\n" : c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return literal + '"';
}

int Plan::add_site(unsigned line, int parent, std::string_view kind, const std::string& function) {
    sites_.push_back(
        {(std::ostringstream() << "site " << line << ' ' << parent << ' ' << kind << ' ' << function).str()});
    return last_site();
}

int Plan::add_variable(CXCursor declaration, const std::string& name) {
    variables_.push_back({name});
    return variable_at_[key_of(declaration)] = static_cast<int>(variables_.size()) - 1;
}

void Plan::set_scope(int variable, int first_site, int last_site) {
    variables_[variable].first_site = first_site;
    variables_[variable].last_site = last_site;
}

std::optional<int> Plan::find_variable(CXCursor declaration) const {
    const auto found = variable_at_.find(key_of(declaration));
    return found == variable_at_.end() ? std::nullopt : std::optional(found->second);
}

std::string Plan::add_access(int site, int variable, const std::string& rest_of_row) {
    std::vector<std::string>& accesses = sites_[site].accesses;
    accesses.push_back((std::ostringstream() << "access " << site << ' ' << variable << ' ' << rest_of_row).str());
    return (std::ostringstream() << access_mark << site << ' ' << accesses.size() - 1 << access_mark).str();
}

std::string Plan::numbered(std::string_view text) const {
    const std::size_t begin = text.find(access_mark);
    if (begin == std::string_view::npos) return std::string(text);
    std::size_t site = 0;
    std::size_t number = 0;
    std::istringstream(std::string(text.substr(begin + 1))) >> site >> number;
    for (std::size_t earlier = 0; earlier < site; ++earlier) number += sites_[earlier].accesses.size();
    return std::string(text.substr(0, begin))
        .append(std::to_string(number))
        .append(text.substr(text.rfind(access_mark) + 1));
}

std::string Plan::fields_of(CXType record) {
    const CXCursor declaration = clang_getTypeDeclaration(record);
    const std::string name = taken(clang_getCursorSpelling(declaration));
    std::ostringstream fields;
    fields << "(const struct puri_field[]){{" << quoted("." + (name.find(' ') == std::string::npos ? name : ""))
           << "}, ";
    for (const CXCursor field : children_of(declaration))
        if (field.kind == CXCursor_FieldDecl && clang_Cursor_isBitField(field) == 0)
            fields << '{' << quoted(taken(clang_getCursorSpelling(field))) << ", "
                   << clang_Cursor_getOffsetOfField(field) / 8 << ", " << c_type(clang_getCursorType(field)) << "}, ";
    return fields.str() + "{0}}";
}

std::string Plan::c_type(CXType type) {
    type = clang_getCanonicalType(type);
    const auto is_same = [&](const auto& known) { return clang_equalTypes(known.first, type) != 0; };
    const auto number = static_cast<std::size_t>(std::ranges::find_if(types_, is_same) - types_.begin());
    if (number == types_.size()) {
        types_.emplace_back(type, "");
        const long long size = clang_Type_getSizeOf(type);
        const bool is_foreign =
            type.kind == CXType_Record &&
            clang_Location_isInSystemHeader(clang_getCursorLocation(clang_getTypeDeclaration(type))) != 0;
        const char kind = size <= 0 || is_foreign ? '?' : kind_of_type(type);
        std::ostringstream row;
        row << "{'" << kind << "', " << std::max(size, 1LL);
        if (kind == '[') row << ", " << c_type(clang_getArrayElementType(type));
        if (kind == '*') row << ", " << c_type(clang_getPointeeType(type));
        if (kind == '{') row << ", 0, 0, " << fields_of(type);
        types_[number].second = row.str() + "}, ";
    }
    return "puri_types + " + std::to_string(number);
}

std::string Plan::definitions() const {
    std::ostringstream rows;
    for (const auto& [name, first, last] : variables_)
        rows << "variable " << first << ' ' << last << ' ' << name << '\n';
    for (const Site& site : sites_) {
        rows << site.row << '\n';
        for (const std::string& access : site.accesses) rows << access << '\n';
    }
    std::string text = "const char puri_plan[] = " + quoted(rows.str()) + ";";
    if (types_.empty()) return text;
    text += " static const struct puri_type puri_types[" + std::to_string(types_.size()) + "] = {";
    for (const auto& [type, row] : types_) text += row;
    return text + "};";
}

} // namespace puri::parser
