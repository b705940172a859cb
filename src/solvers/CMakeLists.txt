# The public library: installed as libpuri.a, and found as puri::puri.
add_library(puri_solvers STATIC messi.cpp shuffle.cpp wheel.cpp)
add_library(puri::puri ALIAS puri_solvers)
set_target_properties(puri_solvers PROPERTIES OUTPUT_NAME puri EXPORT_NAME puri POSITION_INDEPENDENT_CODE ON)
target_compile_features(puri_solvers PUBLIC cxx_std_20)
target_include_directories(puri_solvers PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(puri_solvers PUBLIC GMP::gmpxx)
