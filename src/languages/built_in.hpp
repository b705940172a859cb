#pragma once

#include "languages/family.hpp"

// What each language's folder defines. Other layers reach these only through a Language.

namespace puri::run {

const Family& c_family();
const Family& cpp_family();
const Family& python_family();
const Family& java_family();
const Family& javascript_family();
const Family& rust_family();
const Family& go_family();
const Language& scripts_language();

const Dialect& c_dialect();
const Dialect& cpp_dialect();
const Dialect& python_dialect();
const Dialect& java_dialect();

} // namespace puri::run

namespace puri::functions {

const Caller& c_caller();
const Caller& cpp_caller();
const Caller& python_caller();
const Caller& java_caller();
const Caller& javascript_caller();

} // namespace puri::functions
