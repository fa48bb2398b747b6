add_library(golden OBJECT golden.c)
target_link_libraries(golden PUBLIC tombfall_replay)

add_executable(golden_check check.c)
target_link_libraries(golden_check PRIVATE golden)
add_test(NAME golden COMMAND golden_check ${CMAKE_CURRENT_SOURCE_DIR})

add_executable(golden_make make.c)
target_link_libraries(golden_make PRIVATE golden tombfall_pilot tombfall_store)

set_tests_properties(golden PROPERTIES LABELS unit TIMEOUT 900)
