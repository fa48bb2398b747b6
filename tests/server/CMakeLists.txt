# Beside the game. tests/e2e/race_server.py and tests/unit/test_online.c run it.
add_executable(make_runs make_runs.c)
target_link_libraries(make_runs PRIVATE tombfall_store tombfall_pilot)
set_target_properties(make_runs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_dependencies(test_online make_runs tombfall tombfall-server)
