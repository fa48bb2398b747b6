# One static library per folder of src/.

set(TOMBFALL_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                      -Wmissing-prototypes -Wvla -Wformat=2 -Wno-format-nonliteral)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Text for a fixed space on screen is cut on purpose.
  list(APPEND TOMBFALL_WARNINGS -Wno-format-truncation)
endif()
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
  # Constants are enums here. Newer versions of Clang count mixing them as a conversion.
  list(APPEND TOMBFALL_WARNINGS -Wno-enum-float-conversion -Wno-enum-enum-conversion
                                -Wno-enum-compare-conditional)
endif()
if(TOMBFALL_WERROR)
  list(APPEND TOMBFALL_WARNINGS -Werror)
endif()

# SDL.h brings in the processor's vector headers. Nothing here uses them, and reading them takes the
# compiler and clang-tidy longer than the whole of a typical file.
if(TARGET PkgConfig::SDL)
  set_property(TARGET PkgConfig::SDL APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS
               SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H SDL_DISABLE_XMMINTRIN_H
               SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H SDL_DISABLE_ARM_NEON_H)
endif()

# tombfall_layer(<folder> [USES <folder>...] [LIBRARIES <library>...])
#
# A folder is compiled against a tree of links that holds only itself and the folders that it uses,
# so the compiler refuses an include that points any other way.
function(tombfall_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES;SOURCES")
  if(NOT layer_SOURCES)
    file(GLOB_RECURSE layer_SOURCES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
  endif()
  set(visible ${PROJECT_BINARY_DIR}/visible/${folder}/src)
  file(REMOVE_RECURSE ${visible})
  file(MAKE_DIRECTORY ${visible})
  foreach(name ${folder} ${layer_USES})
    if(NOT name STREQUAL folder AND NOT TARGET tombfall_${name})
      message(FATAL_ERROR "src/${folder} cannot use src/${name}, which is not declared before it")
    endif()
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name} ${visible}/${name} SYMBOLIC)
  endforeach()
  list(TRANSFORM layer_USES PREPEND tombfall_)

  add_library(tombfall_${folder} STATIC ${layer_SOURCES})
  target_include_directories(tombfall_${folder} PRIVATE ${visible})
  target_compile_options(tombfall_${folder} PRIVATE ${TOMBFALL_WARNINGS})
  target_link_libraries(tombfall_${folder} PUBLIC ${layer_USES} ${layer_LIBRARIES})
endfunction()
