# Loading shared libraries would take longer than solving a sample, so the program takes in all but the C library.
# A library with no archive on this machine stays shared, which costs only time.

function(puri_use_archives target)
    set(archives "")
    foreach(name ${ARGN})
        find_library(PURI_ARCHIVE_${name} lib${name}.a)
        if(NOT PURI_ARCHIVE_${name})
            return()
        endif()
        list(APPEND archives ${PURI_ARCHIVE_${name}})
    endforeach()
    get_target_property(type ${target} TYPE)
    if(type STREQUAL INTERFACE_LIBRARY)
        set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES "${archives}")
    else()
        set_target_properties(${target} PROPERTIES IMPORTED_CONFIGURATIONS ARCHIVE IMPORTED_LOCATION_ARCHIVE ${archives}
                                                   IMPORTED_LOCATION ${archives} IMPORTED_LOCATION_RELEASE ${archives})
    endif()
endfunction()

puri_use_archives(GMP::gmpxx gmpxx gmp)
puri_use_archives(ICU::uc icuuc)
puri_use_archives(Seccomp::seccomp seccomp)
if(TARGET yaml-cpp::yaml-cpp)
    puri_use_archives(yaml-cpp::yaml-cpp yaml-cpp)
else()
    puri_use_archives(yaml-cpp yaml-cpp)
endif()

# A later RE2 needs dozens of Abseil's libraries, and stays shared.
if(NOT RE2_STATIC_LIBRARIES MATCHES absl)
    puri_use_archives(PkgConfig::RE2 re2)
endif()
find_library(PURI_ARCHIVE_z libz.a)
find_library(PURI_ARCHIVE_lzma liblzma.a)
if(PURI_ARCHIVE_z AND PURI_ARCHIVE_lzma)
    puri_use_archives(LibXml2::LibXml2 xml2)
    target_link_libraries(LibXml2::LibXml2 INTERFACE ICU::uc ${PURI_ARCHIVE_z} ${PURI_ARCHIVE_lzma})
endif()

add_library(puri_icu_data STATIC ${CMAKE_CURRENT_LIST_DIR}/quick_start/icu_data.cpp)
target_include_directories(puri_icu_data SYSTEM PRIVATE ${ICU_INCLUDE_DIRS})
set_target_properties(ICU::uc PROPERTIES INTERFACE_LINK_LIBRARIES "puri_icu_data;${CMAKE_DL_LIBS}")

# Debian has no archive of fmt, so one is made from its headers. The shared library follows it on the link line, and is
# dropped unless something is still missing.
add_library(puri_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/quick_start/fmt.cpp)
target_compile_options(puri_fmt PRIVATE -ffunction-sections $<$<CXX_COMPILER_ID:GNU>:-fkeep-inline-functions>)
target_link_libraries(puri_fmt PUBLIC fmt::fmt)

set(PURI_QUICK_START_OPTIONS -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
