file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
lab_test(playground SOURCES ${sources} LIBRARIES sample-playground lab_test_support dep_json)
target_compile_definitions(test-playground PRIVATE STENCIL_PLAYGROUND="$<TARGET_FILE:stencil-playground>")
add_dependencies(test-playground stencil-playground)
