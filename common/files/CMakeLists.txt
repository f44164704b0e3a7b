add_library(lab_scene_files STATIC scene.cpp scene_file.cpp scene_limits.cpp scene_run.cpp)
target_link_libraries(lab_scene_files PUBLIC lab_dialects lab_render PRIVATE dep::toml)
target_compile_definitions(lab_scene_files PRIVATE TOML_EXCEPTIONS=0 TOML_ENABLE_FORMATTERS=0 TOML_MAX_NESTED_VALUES=64)
lab_own(lab_scene_files)
