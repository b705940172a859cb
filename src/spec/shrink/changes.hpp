#pragma once

#include "spec/random.hpp"
#include "spec/shrink/axis.hpp"

namespace puri::spec {

// Small changes by chance. None makes an input longer on purpose.

void change_number(Edit& edit, const Links& links, Cell cell, Random& random);
void change_entry(const Syntax& syntax, const Links& links, Edit& edit, Random& random);
void remove_a_place(const Links& links, Edit& edit, Random& random);

} // namespace puri::spec
