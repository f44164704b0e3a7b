# stencil_lab_sample(NAME FOLDER): the sources in FOLDER as the library sample-NAME and the program stencil-NAME. It has
# the framework's shaders, and those in the calling project's shaders/NAME/. This file is installed, beside the shaders.
function(stencil_lab_sample name folder)
  if(NOT TARGET StencilLab::framework)
    message(FATAL_ERROR "A sample needs Stencil Lab's framework. Use find_package(StencilLab COMPONENTS framework), or "
                        "set(LAB_FRAMEWORK ON) before FetchContent_MakeAvailable.")
  endif()
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources)
    message(FATAL_ERROR "The sample ${name} has no .cpp file in ${folder}.")
  endif()

  cmake_path(REPLACE_FILENAME CMAKE_CURRENT_FUNCTION_LIST_DIR shaders OUTPUT_VARIABLE shared)
  set(own "${PROJECT_SOURCE_DIR}/shaders")
  file(GLOB shaders CONFIGURE_DEPENDS "${shared}/*.vert" "${shared}/*.frag" "${shared}/*.glsl" "${shared}/inspect/*"
       "${own}/${name}/*.vert" "${own}/${name}/*.frag" "${own}/${name}/*.glsl")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedShaders.cmake")
  set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
  add_custom_command(OUTPUT "${embedded}" DEPENDS ${shaders} "${script}" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFOLDER=${own}" "-DFILES=${shaders}"
                             "-DOUTPUT=${embedded}" "-DMINIFY=${EMSCRIPTEN}" -P "${script}")

  add_library(sample-${name} OBJECT ${sources} "${embedded}")
  target_link_libraries(sample-${name} PUBLIC StencilLab::framework)
  add_executable(stencil-${name})
  target_link_libraries(stencil-${name} PRIVATE sample-${name} StencilLab::main)
endfunction()
