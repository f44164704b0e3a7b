file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
lab_test(models SOURCES ${sources} LIBRARIES lab_model_files dep_json)
target_compile_definitions(test-models PRIVATE STENCIL_OUTLINE="$<TARGET_FILE:stencil-outline>"
                           STENCIL_DECALS="$<TARGET_FILE:stencil-decals>")
add_dependencies(test-models stencil-outline stencil-decals)
