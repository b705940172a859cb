# puri_layer(NAME USES...): the sources under this folder as the static library puri_NAME.
function(puri_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "(^|/)(assets/|main\\.cpp$)")
    add_library(puri_${name} STATIC ${sources})
    target_include_directories(puri_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(puri_${name} PUBLIC ${ARGN})
endfunction()
