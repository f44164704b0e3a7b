file(GLOB sources CONFIGURE_DEPENDS *.cpp)
lab_test(unit SOURCES ${sources} LIBRARIES lab_text lab_stencil)
