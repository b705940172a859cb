#pragma once

#include "spec/random.hpp"
#include "spec/shrink/axis.hpp"

namespace puri::spec {

// Small changes by chance.

void change_number(Edit& edit, const Links& links, Cell cell, Random& random);
void change_part(const Field& field, Column& column, std::size_t entry, Random& random); ///< Of a compound text.
void change_entry(const Syntax& syntax, const Links& links, Edit& edit, Random& random);
void remove_a_place(const Links& links, Edit& edit, Random& random);

} // namespace puri::spec
