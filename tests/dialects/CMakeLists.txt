file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
lab_test(dialects SOURCES ${sources} LIBRARIES lab_dialects dep_json)
target_compile_definitions(test-dialects PRIVATE STENCIL_CONVERT="$<TARGET_FILE:stencil-convert>")
add_dependencies(test-dialects stencil-convert)

add_subdirectory(printed)

# Configure with Clang and -fsanitize=fuzzer-no-link to get the fuzzer.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzz-dialects fuzz.cpp)
  target_link_libraries(fuzz-dialects PRIVATE lab_dialects)
  target_link_options(fuzz-dialects PRIVATE -fsanitize=fuzzer)
  lab_own(fuzz-dialects)
endif()
