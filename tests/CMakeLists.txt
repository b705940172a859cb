find_package(GTest REQUIRED)
include(GoogleTest)

# The tests of one run share a build cache, or each would compile the same servers and precompile the same headers.
set(cache ${CMAKE_CURRENT_BINARY_DIR}/cache)
add_test(NAME empty_cache COMMAND sh -c [[rm -rf "$0" && mkdir "$0"]] ${cache})
set_tests_properties(empty_cache PROPERTIES FIXTURES_SETUP cache)
set(with_cache FIXTURES_REQUIRED cache ENVIRONMENT_MODIFICATION PURI_TEST_CACHE=set:${cache})

# One program for each folder here, which tests the layer of the same name.
foreach(layer text notes solvers spec process build code languages judge classics statement problem format reference hunt hints check steps why report)
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    add_executable(${layer}_test ${sources})
    set_target_properties(${layer}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(${layer}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${layer}_test PRIVATE PURI_ROOT="${PROJECT_SOURCE_DIR}")
    target_compile_options(${layer}_test PRIVATE -O0)
    target_link_libraries(${layer}_test PRIVATE puri_${layer} GTest::gmock_main)
    gtest_discover_tests(${layer}_test TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST PROPERTIES ${with_cache})
endforeach()

# These need programs to run and to cache.
target_link_libraries(process_test PRIVATE puri_languages)
target_link_libraries(build_test PRIVATE puri_languages)

# These look for the parser of C beside themselves, as puri does.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/puri-outline ${CMAKE_CURRENT_BINARY_DIR}/puri-outline SYMBOLIC)

# The fuzzers are programs only under Clang, with the fuzz preset. The release build compiles them, to keep them current.
foreach(parser spec reader solvers calls statement learn reports)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES fuzzer)
        add_executable(${parser}_fuzz fuzz/${parser}_fuzz.cpp)
        target_link_options(${parser}_fuzz PRIVATE -fsanitize=fuzzer)
    elseif(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
        continue()
    else()
        add_library(${parser}_fuzz OBJECT fuzz/${parser}_fuzz.cpp)
        target_compile_options(${parser}_fuzz PRIVATE -O0)
    endif()
    target_link_libraries(${parser}_fuzz PRIVATE puri_problem puri_format)
endforeach()

# The whole program, used as people use it.
find_package(Python3 REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
foreach(script ${scripts})
    string(REGEX REPLACE "^test_|\\.py$" "" topic ${script})
    add_test(NAME cli.${topic} COMMAND Python3::Interpreter -B -m unittest -v ${script}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    # These are the long ones. Their cost makes them start first, so that none is left to run alone at the end.
    set_tests_properties(cli.${topic} PROPERTIES ENVIRONMENT PURI=${PROJECT_BINARY_DIR}/puri COST 60 ${with_cache})
endforeach()
set_tests_properties(cli.why cli.notes PROPERTIES COST 300)
