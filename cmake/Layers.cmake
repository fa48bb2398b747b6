# One static library per folder of src/.

set(TOMBFALL_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                      -Wmissing-prototypes -Wvla -Wformat=2 -Wno-format-nonliteral)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Text for a fixed space on screen is cut on purpose.
  list(APPEND TOMBFALL_WARNINGS -Wno-format-truncation)
endif()
if(TOMBFALL_WERROR)
  list(APPEND TOMBFALL_WARNINGS -Werror)
endif()

# tombfall_layer(<folder> <what it may use>...)
function(tombfall_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
  if(NOT sources)
    add_library(tombfall_${folder} INTERFACE)
    target_link_libraries(tombfall_${folder} INTERFACE ${ARGN})
    return()
  endif()
  add_library(tombfall_${folder} STATIC ${sources})
  target_include_directories(tombfall_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(tombfall_${folder} PRIVATE ${TOMBFALL_WARNINGS})
  target_link_libraries(tombfall_${folder} PUBLIC ${ARGN})
endfunction()
