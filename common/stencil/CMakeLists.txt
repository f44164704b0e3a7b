add_library(lab_stencil INTERFACE)
target_include_directories(lab_stencil INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common>")
target_compile_features(lab_stencil INTERFACE cxx_std_20)
lab_publish(stencil)
