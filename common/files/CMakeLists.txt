add_library(lab_scene_files STATIC scene.cpp scene_file.cpp scene_limits.cpp scene_run.cpp)
target_link_libraries(lab_scene_files PUBLIC lab_dialects lab_render PRIVATE dep_toml)
target_compile_definitions(lab_scene_files PRIVATE TOML_EXCEPTIONS=0 TOML_ENABLE_FORMATTERS=0 TOML_MAX_NESTED_VALUES=64)
lab_own(lab_scene_files)

file(GLOB sources CONFIGURE_DEPENDS model_*.cpp)
add_library(lab_model_files STATIC ${sources})
target_link_libraries(lab_model_files PUBLIC lab_geometry lab_text PRIVATE dep_tinyobjloader dep_tinygltf)
lab_own(lab_model_files)
if(EMSCRIPTEN)
  # The reader loads on first use, and then runs over millions of numbers: speed matters more than size.
  # Emscripten keeps inlining off once it has seen -Oz, which makes the reader nearly three times as slow.
  foreach(target lab_model_files dep_tinyobjloader)
    target_compile_options(${target} PRIVATE -O2 -finline-functions -mno-bulk-memory)
  endforeach()
endif()
