# Each sample gets the tests in support/every_sample.cpp, and those in NAME.cpp here.
get_property(samples GLOBAL PROPERTY LAB_SAMPLES)
foreach(name IN LISTS samples)
  file(GLOB own CONFIGURE_DEPENDS ${name}.cpp)
  lab_test(${name} SOURCES ${own} LIBRARIES sample-${name} lab_every_sample)
  target_include_directories(test-${name} PRIVATE "${PROJECT_SOURCE_DIR}/samples/${name}")
endforeach()
