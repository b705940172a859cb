# The man pages and the completions, written at build time from the table in cli/syntax.cpp.
add_executable(puri_manual main.cpp man_page.cpp completions.cpp)
set_target_properties(puri_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(puri_manual PRIVATE puri_cli)

set(made puri.1 puri.ko.1 puri.bash _puri)
add_custom_command(OUTPUT ${made} COMMAND ${CMAKE_COMMAND} -E rm -f ${made} COMMAND puri_manual DEPENDS puri_manual)
add_custom_target(manual ALL DEPENDS ${made})

set(here ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${here}/puri.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/puri.ko.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/ko/man1 RENAME puri.1)
install(FILES ${here}/puri.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME puri)
# Debian's zsh looks in site-functions under /usr/local, but in vendor-completions under /usr.
install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/_CPack_Packages/.*)/usr$\")
        set(folder vendor-completions)
    endif()
    file(INSTALL \"${here}/_puri\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")
