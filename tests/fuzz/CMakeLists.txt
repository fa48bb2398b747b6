# scripts/fuzz builds each target with libFuzzer. Any other build links it to rerun.c, as a test
# that goes over its seeds and its past findings.
option(TOMBFALL_FUZZ "Link the fuzz targets with libFuzzer (needs clang; see scripts/fuzz)" OFF)

add_library(fuzz_support OBJECT fuzz.c)
target_link_libraries(fuzz_support PUBLIC tombfall_platform tombfall_adventure tombfall_proof)
add_library(fuzz_rerun OBJECT rerun.c)
target_link_libraries(fuzz_rerun PUBLIC tombfall_platform tombfall_adventure tombfall_proof)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fuzz_support)
  if(TOMBFALL_FUZZ)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name} PRIVATE fuzz_rerun)
  endif()
  string(REPLACE "fuzz_" "inputs/" folder ${name})
  file(GLOB inputs CONFIGURE_DEPENDS ${folder}/*)
  add_test(NAME ${name} COMMAND ${name} ${inputs})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 900)
endforeach()
