#pragma once

#include "text/message.hpp"

#include <string>

namespace puri::manual {

std::string man_page(Lang lang);
std::string bash_completion();
std::string zsh_completion();

} // namespace puri::manual
