find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_package(nlohmann_json REQUIRED)

add_executable(puri-listen main.cpp companion.cpp)
target_link_libraries(puri-listen PRIVATE puri_catalog PkgConfig::httplib nlohmann_json::nlohmann_json Threads::Threads)
install(TARGETS puri-listen DESTINATION libexec/puri)
