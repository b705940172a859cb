# puri.vsix, the extension for VS Code. It is a zip file, so CMake alone can make it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS package.json)
file(READ package.json package)
string(JSON version GET "${package}" version)
string(JSON editor_version GET "${package}" engines vscode)
if(NOT version STREQUAL PROJECT_VERSION)
    message(FATAL_ERROR "editors/vscode/package.json has version ${version}, and puri has ${PROJECT_VERSION}")
endif()
configure_file(vsix/extension.vsixmanifest extension.vsixmanifest @ONLY)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(vsix ${PROJECT_BINARY_DIR}/puri.vsix)
file(GLOB top CONFIGURE_DEPENDS package.json package.nls*.json README.md ${PROJECT_SOURCE_DIR}/LICENSE)
file(GLOB scripts CONFIGURE_DEPENDS src/*.js)
file(GLOB media CONFIGURE_DEPENDS media/*.js media/*.css)
# The manual comes along, to tell how to install a puri that is missing.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
set(cmake ${CMAKE_COMMAND} -E)
add_custom_command(
    OUTPUT ${vsix}
    COMMAND ${cmake} rm -rf extension
    COMMAND ${cmake} make_directory extension/src extension/media
    COMMAND ${cmake} copy ${top} extension
    COMMAND ${cmake} copy ${scripts} extension/src
    COMMAND ${cmake} copy ${media} extension/media
    COMMAND ${cmake} copy_directory ${PROJECT_SOURCE_DIR}/docs extension/docs
    COMMAND ${cmake} copy ${here}/vsix/content_types.xml "[Content_Types].xml"
    COMMAND ${cmake} tar cf ${vsix} --format=zip extension.vsixmanifest "[Content_Types].xml" extension
    DEPENDS ${top} ${scripts} ${media} ${manual} vsix/content_types.xml ${CMAKE_CURRENT_BINARY_DIR}/extension.vsixmanifest
    VERBATIM)
add_custom_target(vsix ALL DEPENDS ${vsix})
install(FILES ${vsix} DESTINATION ${CMAKE_INSTALL_DATADIR}/puri)
