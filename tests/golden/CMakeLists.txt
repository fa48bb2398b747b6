add_library(golden OBJECT golden.c)
target_link_libraries(golden PUBLIC tombfall_replay)

add_executable(golden_check check.c)
target_link_libraries(golden_check PRIVATE golden)
add_test(NAME golden COMMAND golden_check ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(golden_make make.c)
target_link_libraries(golden_make PRIVATE golden tombfall_pilot tombfall_store)

# The linker takes versions.c from its library only if nothing else has defined its functions.
add_executable(test_second_version test_second_version.c two_versions.c)
target_link_libraries(test_second_version PRIVATE golden test_support)
add_test(NAME test_second_version COMMAND test_second_version)

set_tests_properties(golden test_second_version PROPERTIES LABELS unit TIMEOUT 900)
