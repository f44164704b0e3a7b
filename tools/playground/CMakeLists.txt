lab_sample(playground "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(sample-playground PUBLIC lab_scene_files)
