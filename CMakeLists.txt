cmake_minimum_required(VERSION 3.22)
project(tombfall VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "An endless, mirrored, scrolling maze game")

option(TOMBFALL_TESTS "Build the tests (needs cmocka)" OFF)
option(TOMBFALL_WERROR "Treat the compiler's warnings as errors" OFF)
option(TOMBFALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(TOMBFALL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf SDL2_mixer)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET GLOBAL vorbisfile)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET GLOBAL zlib)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET GLOBAL libpng)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

include(cmake/Layers.cmake)
include(cmake/Data.cmake OPTIONAL)
add_subdirectory(src)
if(EMSCRIPTEN)
  include(packaging/web/Link.cmake)
else()
  include(packaging/Install.cmake OPTIONAL)
endif()

if(TOMBFALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
