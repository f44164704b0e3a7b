# lab_test(NAME SOURCES file... LIBRARIES target...): a GoogleTest program, run by CTest as NAME.
function(lab_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(test-${name} ${test_SOURCES})
  set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  target_include_directories(test-${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(test-${name} PRIVATE ${test_LIBRARIES} GTest::gmock GTest::gtest_main)
  lab_own(test-${name})
  add_test(NAME ${name} COMMAND test-${name} --gtest_brief=1 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT SDL_VIDEODRIVER=offscreen TIMEOUT 900)
endfunction()

# Tests are mostly assertions, which take long to optimise and gain nothing by it.
if(NOT MSVC)
  add_compile_options(-O1)
endif()

lab_add_folders(.)
