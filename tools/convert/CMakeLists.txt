if(EMSCRIPTEN)
  return()
endif()

add_executable(stencil-convert main.cpp output.cpp reference.cpp)
target_link_libraries(stencil-convert PRIVATE lab_dialects dep::cli11 dep::json)
lab_own(stencil-convert)
