#pragma once

#include "plan.hpp"

#include <set>

namespace puri::parser {

/// A source with the text that is to be put into it. What is added at one offset keeps its order.
class Additions {
public:
    void add(unsigned offset, std::string text) { pieces_.emplace(offset, std::move(text)); }
    const std::multimap<unsigned, std::string>& pieces() const { return pieces_; }

private:
    std::multimap<unsigned, std::string> pieces_;
};

/// Adds what expressions read and write to a plan, and makes their subscripts report their keys.
class Accesses {
public:
    Accesses(const Parsed& source, Plan& plan, Additions& additions)
        : source_(source), plan_(plan), additions_(additions) {}

    /// Where an expression stands.
    struct Place {
        int site = 0;
        std::optional<int> object; ///< The variable that stands for `this`.
        bool may_be_constant = false;
    };

    /// Gives the lambdas in `expression`, whose bodies it leaves alone.
    std::vector<CXCursor> add(CXCursor expression, const Place& place);

private:
    void walk(CXCursor cursor, std::string_view mode);
    bool add_chain(CXCursor cursor, std::string_view mode);
    std::optional<Extent> extent_of_key(CXCursor key) const;

    const Parsed& source_;
    Plan& plan_;
    Additions& additions_;
    Place place_;
    std::vector<CXCursor> lambdas_;
    std::set<unsigned> reported_keys_; ///< By offset, since a macro may use its argument twice.
};

bool is_arithmetic(CXType type);

} // namespace puri::parser
