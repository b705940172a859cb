# puri_layer(NAME [WHOLE] USES...): the sources under this folder as the static library puri_NAME.
# The files of each folder are compiled as one, which halves the time, so their private names must differ.
# With WHOLE, all the layer's files are: each unit costs seconds for its standard headers, however small it is.
function(puri_layer name)
    cmake_parse_arguments(layer WHOLE "" "" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    list(FILTER sources EXCLUDE REGEX "(^|/)(assets/|parser/|main\\.cpp$)")
    add_library(puri_${name} STATIC ${sources})
    target_include_directories(puri_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(puri_${name} PUBLIC ${layer_UNPARSED_ARGUMENTS})

    set_target_properties(puri_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        get_filename_component(folder ${name}/${source} DIRECTORY)
        if(layer_WHOLE)
            set(folder ${name})
        endif()
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
