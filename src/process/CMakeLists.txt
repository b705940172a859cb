puri_layer(process puri_notes Threads::Threads puri_languages)
target_link_libraries(puri_process PRIVATE Seccomp::seccomp)
