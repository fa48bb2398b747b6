# Beside the game, to find its assets. tests/e2e/test_display.py and test_flicker.py drive it.
add_executable(display_viewer viewer.c)
target_link_libraries(display_viewer PRIVATE tombfall_platform tombfall_pilot)
set_target_properties(display_viewer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
