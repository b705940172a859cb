puri_layer(spec puri_text GMP::gmpxx)

# Under the sanitizers, GCC 12 warns of its own <regex>.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    set_source_files_properties(parse/advice.cpp PROPERTIES COMPILE_OPTIONS -Wno-maybe-uninitialized)
endif()
