puri_layer(spec WHOLE puri_notes GMP::gmpxx)

# Under the sanitizers, GCC 12 warns of its own <regex>.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    target_compile_options(puri_spec PRIVATE -Wno-maybe-uninitialized)
endif()
