# Programs of their own, because they replace `new`, in a way that only Linux's linkers allow.
if(NOT LINUX)
  return()
endif()

add_library(lab_soak OBJECT soak.cpp own_heap.cpp)
target_link_libraries(lab_soak PUBLIC lab_test_support)
lab_own(lab_soak)

get_property(samples GLOBAL PROPERTY LAB_SAMPLES)
foreach(name IN LISTS samples)
  lab_test(soak-${name} LIBRARIES sample-${name} lab_soak)
  # Every run takes one sample, which rebuilds meshes each frame. `ctest --preset soak` takes them all.
  if(NOT name STREQUAL outline)
    set_tests_properties(soak-${name} PROPERTIES LABELS long)
  endif()
endforeach()
