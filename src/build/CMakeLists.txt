find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
puri_layer(build puri_process)
target_compile_definitions(puri_build PRIVATE PURI_VERSION="${PROJECT_VERSION}")
target_include_directories(puri_build SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
