#include "languages/built_in.hpp"

#include <array>

namespace puri::run {

std::span<const Family* const> built_in_families() {
    static const std::array all{&c_family(),          &cpp_family(),  &python_family(), &java_family(),
                                &javascript_family(), &rust_family(), &go_family()};
    return all;
}

} // namespace puri::run
