add_compile_definitions(_DEFAULT_SOURCE _FILE_OFFSET_BITS=64
                        TOMBFALL_VERSION="${PROJECT_VERSION}")

# A folder may use only folders that stand above it in this list.
tombfall_layer(base)
tombfall_layer(files USES base)
tombfall_layer(maze USES base)
tombfall_layer(sim USES base maze)
tombfall_layer(replay USES base maze sim LIBRARIES PkgConfig::ZLIB)
tombfall_layer(pilot USES base maze sim LIBRARIES m)
tombfall_layer(deeds USES base maze sim replay)
tombfall_layer(analysis USES base maze LIBRARIES PkgConfig::PNG m)
tombfall_layer(proof USES base maze analysis)
tombfall_layer(adventure USES base maze analysis)
tombfall_layer(store USES base files maze sim replay LIBRARIES PkgConfig::JANSSON PkgConfig::INIH)
tombfall_layer(view USES base maze sim replay LIBRARIES PkgConfig::SDL PkgConfig::PNG m)
# Of platform/desktop and platform/browser, a build takes one. They implement the same headers.
file(GLOB shared_sources CONFIGURE_DEPENDS platform/*.c)
file(GLOB desktop_sources CONFIGURE_DEPENDS platform/desktop/*.c)
file(GLOB browser_sources CONFIGURE_DEPENDS platform/browser/*.c)
if(EMSCRIPTEN)
  set(host_sources ${browser_sources})
else()
  set(host_sources ${desktop_sources})
  pkg_check_modules(CURL REQUIRED IMPORTED_TARGET GLOBAL libcurl)
  set(host_libraries PkgConfig::CURL)
endif()
tombfall_layer(platform USES base files maze sim replay store view
               SOURCES ${shared_sources} ${host_sources} LIBRARIES PkgConfig::VORBIS ${host_libraries})
if(TOMBFALL_TESTS)
  # Nothing links this. It puts the browser's files before the native compiler and clang-tidy too.
  add_library(tombfall_browser_files OBJECT ${browser_sources})
  target_include_directories(tombfall_browser_files PRIVATE .)
  target_compile_options(tombfall_browser_files PRIVATE ${TOMBFALL_WARNINGS})
  target_link_libraries(tombfall_browser_files PRIVATE PkgConfig::SDL PkgConfig::JANSSON)
endif()
tombfall_layer(online USES base files maze sim replay platform)
tombfall_layer(app USES base files maze sim replay pilot deeds analysis proof store view platform
                        online LIBRARIES PkgConfig::UTF8PROC)
tombfall_layer(cli USES base files maze sim replay pilot deeds analysis proof adventure store
                        view platform online app)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_subdirectory(server)
endif()

# Each file in cli/commands/ is a command.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli/commands
     cli/commands/*.c)
list(TRANSFORM commands REPLACE "(.*)\\.c" "COMMAND(\\1)")
list(JOIN commands "\n" commands)
file(CONFIGURE OUTPUT generated/command_list.h CONTENT "${commands}\n")
target_include_directories(tombfall_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_executable(tombfall main.c)
target_compile_options(tombfall PRIVATE ${TOMBFALL_WARNINGS})
target_include_directories(tombfall PRIVATE .)
target_link_libraries(tombfall PRIVATE tombfall_cli)
set_target_properties(tombfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(CheckLinkerFlag)
set(wraps "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc")
check_linker_flag(C "LINKER:--wrap=tombfall" LINKER_CAN_WRAP)
# On Windows a thread-local counter itself calls malloc. Emscripten exports malloc by its own name.
if(LINKER_CAN_WRAP AND NOT WIN32 AND NOT EMSCRIPTEN)
  target_sources(tombfall PRIVATE allocations.c)
  target_link_options(tombfall PRIVATE ${wraps})
endif()
