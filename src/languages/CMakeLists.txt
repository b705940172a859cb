puri_layer(languages puri_functions)
target_compile_definitions(puri_languages PRIVATE PURI_VERSION="${PROJECT_VERSION}")
add_subdirectory(c/parser)
