# Defines Seccomp::seccomp.
find_path(SECCOMP_INCLUDE_DIR seccomp.h)
find_library(SECCOMP_LIBRARY seccomp)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Seccomp REQUIRED_VARS SECCOMP_LIBRARY SECCOMP_INCLUDE_DIR)

if(Seccomp_FOUND AND NOT TARGET Seccomp::seccomp)
    add_library(Seccomp::seccomp INTERFACE IMPORTED)
    target_include_directories(Seccomp::seccomp INTERFACE ${SECCOMP_INCLUDE_DIR})
    target_link_libraries(Seccomp::seccomp INTERFACE ${SECCOMP_LIBRARY})
endif()
