puri_layer(languages WHOLE puri_functions)
add_subdirectory(c/parser)
