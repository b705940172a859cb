add_executable(spec_bench EXCLUDE_FROM_ALL spec.cpp)
target_link_libraries(spec_bench PRIVATE puri_spec)

add_executable(finding_bench finding.cpp)
target_link_libraries(finding_bench PRIVATE puri_check puri_problem)
