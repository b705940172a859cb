# puri_layer(NAME USES...): the sources under this folder as the static library puri_NAME.
# The files of each folder are compiled as one, which halves the time, so their private names must differ.
function(puri_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "(^|/)(assets/|main\\.cpp$)")
    add_library(puri_${name} STATIC ${sources})
    target_include_directories(puri_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(puri_${name} PUBLIC ${ARGN})

    set_target_properties(puri_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        get_filename_component(folder ${name}/${source} DIRECTORY)
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
