# The parser of C and C++ is a program of its own, since loading libclang would slow the start of every command.
file(GLOB llvm_folders /usr/lib/llvm-*)
find_path(CLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_folders} PATH_SUFFIXES include)
find_library(CLANG_LIBRARY clang HINTS ${CLANG_INCLUDE_DIR}/../lib)
if(NOT CLANG_INCLUDE_DIR OR NOT CLANG_LIBRARY)
    message(WARNING "Without libclang, `puri why` cannot look into C and C++.")
    add_custom_target(puri-outline)
    return()
endif()

add_executable(puri-outline main.cpp)
target_include_directories(puri-outline SYSTEM PRIVATE ${CLANG_INCLUDE_DIR})
target_link_libraries(puri-outline PRIVATE ${CLANG_LIBRARY})
install(TARGETS puri-outline DESTINATION libexec/puri)
