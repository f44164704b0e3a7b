# The targets `pictures`, each sample's first frame in build/pictures/, and `programs`, which is those and every program.
get_property(LAB_PROGRAMS GLOBAL PROPERTY LAB_OWN_TARGETS)
list(FILTER LAB_PROGRAMS INCLUDE REGEX "^stencil-")
add_custom_target(programs)
add_dependencies(programs ${LAB_PROGRAMS})

if(WIN32)
  # MSVC takes a manifest as it is; MinGW takes it as a resource.
  set(manifest common/app/native/windows.manifest)
  if(MINGW)
    enable_language(RC)
    set(manifest common/app/native/windows.rc)
  endif()
  foreach(program IN LISTS LAB_PROGRAMS)
    target_sources(${program} PRIVATE "${PROJECT_SOURCE_DIR}/${manifest}")
  endforeach()
endif()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

get_property(samples GLOBAL PROPERTY LAB_SAMPLES)
set(folder "${PROJECT_BINARY_DIR}/../pictures")
cmake_path(NORMAL_PATH folder)
set(make_folder "${CMAKE_COMMAND}" -E make_directory "${folder}")

# from-scratch takes no options, so a copy of it is built that saves its first frame instead of showing it.
add_executable(from-scratch-picture EXCLUDE_FROM_ALL samples/from-scratch/main.cpp tools/first_frame.cpp)
target_compile_definitions(from-scratch-picture PRIVATE SDL_GL_SwapWindow=save_first_frame SDL_GetTicks=stopped_clock
                           SDL_GetCurrentVideoDriver=any_video_driver)
target_link_libraries(from-scratch-picture PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> lab_app)
set_target_properties(from-scratch-picture PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
if(LINUX)
  set(no_display "${CMAKE_COMMAND}" -E env SDL_VIDEODRIVER=offscreen)
endif()
add_custom_command(OUTPUT "${folder}/from-scratch.png" DEPENDS from-scratch-picture VERBATIM COMMAND ${make_folder}
                   COMMAND "${CMAKE_COMMAND}" -E chdir "${folder}" ${no_display} $<TARGET_FILE:from-scratch-picture>)

set(pictures "${folder}/from-scratch.png")
foreach(name IN LISTS samples)
  list(APPEND pictures "${folder}/${name}.png")
  add_custom_command(OUTPUT "${folder}/${name}.png" DEPENDS stencil-${name} VERBATIM COMMAND ${make_folder}
                     COMMAND stencil-${name} --screenshot "${folder}/${name}.png")
endforeach()
add_custom_target(pictures DEPENDS ${pictures})
add_dependencies(programs pictures)
