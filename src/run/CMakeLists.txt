find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
puri_layer(run puri_text Threads::Threads)
target_include_directories(puri_run SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(puri_run PRIVATE PURI_VERSION="${PROJECT_VERSION}")
