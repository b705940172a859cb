find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
puri_layer(build puri_process)
target_include_directories(puri_build SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
