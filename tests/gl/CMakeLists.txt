# The framework on a real driver. Any sample supplies the shaders.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
lab_test(gl SOURCES ${sources} LIBRARIES sample-masking lab_test_support)
