#pragma once

#include "cursors.hpp"

#include <map>
#include <optional>

namespace puri::parser {

/// The variables, sites and accesses of a source (see steps/log.hpp), and in C the table of its types.
class Plan {
public:
    int add_site(unsigned line, int parent, std::string_view kind, const std::string& function);
    int last_site() const { return static_cast<int>(sites_.size()) - 1; }

    /// It is a global until `set_scope` says otherwise.
    int add_variable(CXCursor declaration, const std::string& name);
    void set_scope(int variable, int first_site, int last_site);
    std::optional<int> find_variable(CXCursor declaration) const;

    /// Its number is known only once all are added, so this gives a mark, which `numbered` replaces.
    std::string add_access(int site, int variable, const std::string& rest_of_row);
    std::string numbered(std::string_view text) const;

    /// An expression for the puri_type of a type of C.
    std::string c_type(CXType type);

    /// Those of `puri_plan` and of the types, on one line.
    std::string definitions() const;

private:
    struct Variable {
        std::string name;
        int first_site = 0;
        int last_site = -1;
    };
    struct Site {
        std::string row;
        std::vector<std::string> accesses;
    };

    std::string fields_of(CXType record);

    std::vector<Variable> variables_;
    std::map<std::pair<unsigned, std::string>, int> variable_at_; ///< By the place and the name of its declaration.
    std::vector<Site> sites_;
    std::vector<std::pair<CXType, std::string>> types_;
};

/// `text` as a string literal.
std::string quoted(std::string_view text);

} // namespace puri::parser
