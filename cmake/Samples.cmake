# lab_sample(NAME FOLDER): the sources in FOLDER, with their shaders, as the library sample-NAME and the
# program stencil-NAME.
function(lab_sample name folder)
  set(shaders "${PROJECT_SOURCE_DIR}/shaders")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${shaders}" "${shaders}/*.vert" "${shaders}/*.frag" "${shaders}/*.glsl"
       "${shaders}/inspect/*" "${shaders}/${name}/*")
  list(TRANSFORM files PREPEND "${shaders}/" OUTPUT_VARIABLE paths)
  set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedShaders.cmake")
  set(embedded "${PROJECT_BINARY_DIR}/embedded/${name}.cpp")
  add_custom_command(OUTPUT "${embedded}" DEPENDS ${paths} "${script}" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFOLDER=${shaders}" "-DFILES=${files}"
                             "-DOUTPUT=${embedded}" "-DMINIFY=${EMSCRIPTEN}" -P "${script}")

  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(sample-${name} OBJECT ${sources} "${embedded}")
  target_link_libraries(sample-${name} PUBLIC lab_app lab_look)
  lab_own(sample-${name})

  add_executable(stencil-${name})
  target_link_libraries(stencil-${name} PRIVATE sample-${name} lab_main)
  set_property(GLOBAL APPEND PROPERTY LAB_OWN_TARGETS stencil-${name})
endfunction()
