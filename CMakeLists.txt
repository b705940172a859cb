cmake_minimum_required(VERSION 3.25)
project(puri VERSION 1.0.0 DESCRIPTION "Worked solutions, and the smallest input on which yours fails" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_compile_options(-Wall -Wextra $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# Warnings are errors with the compiler that CI uses. A newer one's warnings must not stop a user's build.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.2\\.")
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(cmake/layer.cmake)
include(cmake/assets.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(yaml-cpp REQUIRED)
find_package(GMP REQUIRED)
find_package(Seccomp REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)

option(PURI_QUICK_START "Link libraries into the program where their archives are installed" ON)
if(PURI_QUICK_START)
    include(cmake/quick_start.cmake)
endif()

# From the bottom up: a layer may use only those above it in this file.
foreach(layer text notes solvers spec process build code functions languages judge classics statement problem format reference hunt hints check steps why report cli listen manual)
    add_subdirectory(src/${layer})
endforeach()

# Under the sanitizers, these compile in two thirds of the time unoptimised, and no test spends long in them.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    foreach(layer process languages statement problem hints check report cli)
        target_compile_options(puri_${layer} PRIVATE -O0)
    endforeach()
endif()

add_subdirectory(editors/vscode)

# What a user needs, without the tests.
add_custom_target(program DEPENDS puri puri-listen puri-outline manual vsix)
include(cmake/package.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
