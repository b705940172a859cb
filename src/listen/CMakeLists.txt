# cpp-httplib's own installation comes with files for CMake, and Debian's with one for pkg-config.
find_package(httplib QUIET)
if(NOT httplib_FOUND)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()
find_package(nlohmann_json REQUIRED)

add_executable(puri-listen main.cpp companion.cpp)
target_link_libraries(puri-listen PRIVATE puri_problem httplib::httplib nlohmann_json::nlohmann_json Threads::Threads)
install(TARGETS puri-listen DESTINATION libexec/puri)
