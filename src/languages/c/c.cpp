#include "languages/c/c.hpp"

namespace puri::run {

const Dialect* CFamily::dialect() const {
    return traits.name == "c" ? &c_dialect() : &cpp_dialect();
}

const functions::Caller* CFamily::caller() const {
    return traits.name == "c" ? &functions::c_caller() : &functions::cpp_caller();
}

const Family& c_family() {
    static const CFamily c({.name = "c",
                            .rows = "languages/c/c.yaml",
                            .tools = "gcc",
                            .needs = {"/etc/clang*", "CPATH C_INCLUDE_PATH"},
                            .preference = 1,
                            .has_sanitizers = true,
                            .has_coverage = true,
                            .has_steps = true});
    return c;
}

const Family& cpp_family() {
    static const CFamily cpp({.name = "cpp",
                              .rows = "languages/c/cpp.yaml",
                              .tools = "g++",
                              .needs = {.folder_variables = "CPLUS_INCLUDE_PATH"},
                              .preference = 0,
                              .has_sanitizers = true,
                              .has_coverage = true,
                              .has_steps = true,
                              .hash_table = HashTable::modulo_prime,
                              .hash_table_words = "unordered_"});
    return cpp;
}

} // namespace puri::run
