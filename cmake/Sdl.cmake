# dep_sdl and dep_glad: a window with a GL context, and that context's functions.

set(sdl_release release-2.32.4)

if(EMSCRIPTEN)
  # Compiled directly, with only what a figure needs: SDL's own CMake takes minutes under Emscripten and
  # makes a download half as large again. FETCHCONTENT_SOURCE_DIR_SDL names sources that are already here.
  lab_fetch(sdl libsdl-org/SDL ${sdl_release})
  set(patterns . atomic cpuinfo events file libm loadso/dummy stdlib thread thread/generic timer timer/unix
      video video/emscripten video/yuv2rgb render)
  list(TRANSFORM patterns REPLACE "(.+)" "${sdl_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB sources ${patterns})
  add_library(dep_sdl STATIC ${sources})
  target_include_directories(dep_sdl SYSTEM PUBLIC "${sdl_SOURCE_DIR}/include")
  target_compile_options(dep_sdl PRIVATE -w)
  target_compile_definitions(dep_sdl PRIVATE SDL_LEAN_AND_MEAN=1 SDL_AUDIO_DISABLED=1 SDL_JOYSTICK_DISABLED=1
                             SDL_SENSOR_DISABLED=1 SDL_POWER_DISABLED=1 SDL_RENDER_DISABLED=1 SDL_LOADSO_DISABLED=1)
  # Emscripten supplies the GL functions itself.
  add_library(dep_glad INTERFACE)
  target_link_options(dep_glad INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
                      -sGL_POOL_TEMP_BUFFERS=0)
  return()
endif()

add_library(dep_sdl INTERFACE)
find_package(SDL2 2.0.18 CONFIG QUIET GLOBAL)
if(SDL2_FOUND)
  target_link_libraries(dep_sdl INTERFACE SDL2::SDL2)
else()
  set(SDL_SHARED OFF CACHE BOOL "The programs need nothing beside them")
  set(SDL_TEST OFF CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "The installed framework links this SDL")
  FetchContent_Declare(sdl URL https://github.com/libsdl-org/SDL/archive/${sdl_release}.tar.gz
                       DOWNLOAD_EXTRACT_TIMESTAMP OFF SYSTEM)
  FetchContent_MakeAvailable(sdl)
  target_link_libraries(dep_sdl INTERFACE SDL2::SDL2-static)
endif()

find_program(LAB_GLAD glad)
if(LAB_GLAD)
  set(glad "${LAB_GLAD}")
else()
  lab_fetch(glad Dav1dde/glad v2.0.8)  # needs Python with Jinja2
  find_package(Python3 REQUIRED)
  set(glad "${CMAKE_COMMAND}" -E chdir "${glad_SOURCE_DIR}" "${Python3_EXECUTABLE}" -m glad)
endif()
set(loader "${PROJECT_BINARY_DIR}/glad")
if(NOT EXISTS "${loader}/src/gles2.c")
  execute_process(COMMAND ${glad} --quiet --reproducible --api gles2=3.0 --extensions= --out-path "${loader}" c
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(dep_glad STATIC "${loader}/src/gles2.c")
target_include_directories(dep_glad SYSTEM PUBLIC "$<BUILD_INTERFACE:${loader}/include>")
