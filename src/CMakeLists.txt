add_compile_definitions(_DEFAULT_SOURCE _FILE_OFFSET_BITS=64
                        TOMBFALL_VERSION="${PROJECT_VERSION}")

# Dependencies point towards maze/.
tombfall_layer(maze)
tombfall_layer(sim tombfall_maze)
tombfall_layer(study tombfall_sim m)
tombfall_layer(format tombfall_study PkgConfig::FORMATS)
tombfall_layer(view tombfall_format PkgConfig::SDL)
tombfall_layer(platform tombfall_view)
tombfall_layer(app tombfall_platform)
tombfall_layer(cli tombfall_app)

# Each file in cli/commands/ is a command.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli/commands
     cli/commands/*.c)
list(TRANSFORM commands REPLACE "(.*)\\.c" "COMMAND(\\1)")
list(JOIN commands "\n" commands)
file(CONFIGURE OUTPUT generated/command_list.h CONTENT "${commands}\n")
target_include_directories(tombfall_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_executable(tombfall main.c)
target_compile_options(tombfall PRIVATE ${TOMBFALL_WARNINGS})
target_link_libraries(tombfall PRIVATE tombfall_cli)
set_target_properties(tombfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(CheckLinkerFlag)
set(wraps "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc")
check_linker_flag(C "LINKER:--wrap=tombfall" LINKER_CAN_WRAP)
# On Windows a thread-local counter itself calls malloc.
if(LINKER_CAN_WRAP AND NOT WIN32)
  target_sources(tombfall PRIVATE allocations.c)
  target_link_options(tombfall PRIVATE ${wraps})
endif()
