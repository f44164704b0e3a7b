# A sample that exists only to be timed.
lab_sample(objects "${CMAKE_CURRENT_SOURCE_DIR}/objects")
set_target_properties(stencil-objects PROPERTIES EXCLUDE_FROM_ALL ON)
if(EMSCRIPTEN)
  return()
endif()

add_library(lab_measure OBJECT EXCLUDE_FROM_ALL measure.cpp scene_json.cpp)
target_link_libraries(lab_measure PUBLIC lab_app)
lab_own(lab_measure)

add_custom_target(benchmarks)
get_property(samples GLOBAL PROPERTY LAB_SAMPLES)
foreach(name IN LISTS samples ITEMS objects)
  add_executable(measure-${name} EXCLUDE_FROM_ALL)
  target_link_libraries(measure-${name} PRIVATE sample-${name} lab_measure)
  set_target_properties(measure-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  add_dependencies(benchmarks measure-${name})
endforeach()
