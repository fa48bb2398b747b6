# Copies assets/ and shaders/ beside the program, where it looks for them first. TOMBFALL_DATA lists
# them, relative to the top of the source tree; the scripts that made them are left out.

file(GLOB_RECURSE TOMBFALL_DATA CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/* ${PROJECT_SOURCE_DIR}/shaders/*)
list(FILTER TOMBFALL_DATA EXCLUDE REGEX "\\.pyc?$")

if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  foreach(name ${TOMBFALL_DATA})
    configure_file(${name} ${name} COPYONLY)
  endforeach()
endif()
