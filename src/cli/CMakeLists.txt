find_package(CLI11 REQUIRED)

puri_layer(cli puri_report)
target_link_libraries(puri_cli PRIVATE CLI11::CLI11)
target_compile_definitions(puri_cli PUBLIC PURI_VERSION="${PROJECT_VERSION}")

add_executable(puri main.cpp)
target_link_libraries(puri PRIVATE puri_cli)
target_link_options(puri PRIVATE ${PURI_QUICK_START_OPTIONS})
