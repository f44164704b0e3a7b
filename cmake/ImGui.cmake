# dep_imgui: Dear ImGui with its SDL2 and OpenGL back ends, behind <imgui_backends.h>.

find_path(LAB_IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui)
find_library(LAB_IMGUI_LIBRARY imgui)
# Debian ships the back ends' sources among its examples.
find_path(LAB_IMGUI_BACKENDS imgui_impl_opengl3.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends)

add_library(dep_imgui STATIC)
if(LAB_IMGUI_INCLUDE AND LAB_IMGUI_LIBRARY AND LAB_IMGUI_BACKENDS)
  set(headers "${LAB_IMGUI_INCLUDE}")
  set(backends "${LAB_IMGUI_BACKENDS}")
  find_library(LAB_STB_LIBRARY stb REQUIRED)
  target_link_libraries(dep_imgui PUBLIC "${LAB_IMGUI_LIBRARY}" "${LAB_STB_LIBRARY}")
else()
  lab_fetch(imgui ocornut/imgui v1.90.9)
  set(headers "${imgui_SOURCE_DIR}")
  set(backends "${imgui_SOURCE_DIR}/backends")
  file(GLOB sources "${imgui_SOURCE_DIR}/*.cpp")
  target_sources(dep_imgui PRIVATE ${sources})
endif()

set(sdl_backend imgui_impl_sdl2)
if(NOT EXISTS "${backends}/${sdl_backend}.cpp")
  set(sdl_backend imgui_impl_sdl)  # before 1.89.3
endif()
set(generated "${PROJECT_BINARY_DIR}/include/imgui")
file(CONFIGURE OUTPUT "${generated}/imgui_backends.h"
     CONTENT "#include <imgui.h>\n#include <imgui_impl_opengl3.h>\n#include <${sdl_backend}.h>\n")
# The back end then calls GL through our loader, on ES and on desktop GL alike.
file(CONFIGURE OUTPUT "${generated}/private/GLES3/gl3.h" CONTENT "#include <glad/gles2.h>\n")

target_sources(dep_imgui PRIVATE "${backends}/${sdl_backend}.cpp" "${backends}/imgui_impl_opengl3.cpp")
target_include_directories(dep_imgui SYSTEM PUBLIC "$<BUILD_INTERFACE:${headers};${headers}/backends;${generated}>"
                           PRIVATE "${generated}/private")
target_compile_definitions(dep_imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
target_link_libraries(dep_imgui PUBLIC dep_sdl dep_glad)
