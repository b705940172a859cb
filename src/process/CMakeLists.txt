puri_layer(process WHOLE puri_notes Threads::Threads)
target_link_libraries(puri_process PRIVATE Seccomp::seccomp)
