# Every library: the installed package if there is one, otherwise a pinned release.

include(FetchContent)

# Downloads a GitHub project's sources without running its CMake. Sets NAME_SOURCE_DIR.
macro(lab_fetch name repository tag)
  FetchContent_Declare(${name} URL "https://github.com/${repository}/archive/${tag}.tar.gz"
                       SOURCE_SUBDIR no-cmake DOWNLOAD_EXTRACT_TIMESTAMP OFF)
  FetchContent_MakeAvailable(${name})
endmacro()

# A header-only library as the target dep_NAME. `folder` is the first part of its include paths, and
# `fetched_folder` is where that lies in its repository.
function(lab_headers name folder header repository tag fetched_folder)
  find_path(LAB_${name}_INCLUDE "${folder}/${header}" PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH)
  if(LAB_${name}_INCLUDE)
    set(headers "${LAB_${name}_INCLUDE}/${folder}")
  else()
    lab_fetch(${name} ${repository} ${tag})
    set(headers "${${name}_SOURCE_DIR}/${fetched_folder}")
  endif()
  # A folder of its own, so that Emscripten never sees the system's other headers.
  set(include "${PROJECT_BINARY_DIR}/include/${name}")
  file(COPY "${headers}/" DESTINATION "${include}/${folder}" PATTERN "test*" EXCLUDE)
  add_library(dep_${name} INTERFACE)
  target_include_directories(dep_${name} SYSTEM INTERFACE "$<BUILD_INTERFACE:${include}>")
endfunction()

lab_headers(glm glm glm.hpp g-truc/glm 1.0.1 glm)
lab_headers(json nlohmann json.hpp nlohmann/json v3.11.3 single_include/nlohmann)
lab_headers(toml toml++ toml.h marzer/tomlplusplus v3.4.0 include/toml++)
include("${CMAKE_CURRENT_LIST_DIR}/ModelReaders.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Sdl.cmake")

if(NOT EMSCRIPTEN)
  include("${CMAKE_CURRENT_LIST_DIR}/ImGui.cmake")
  lab_headers(cli11 CLI CLI.hpp CLIUtils/CLI11 v2.4.2 include/CLI)
  lab_headers(stb stb stb_image_write.h nothings/stb 5736b15f7ea0ffb08dd38af21067c314d6a3aae9 .)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/stb.c"
       CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb/stb_image_write.h>\n")
  add_library(dep_stb_write STATIC "${PROJECT_BINARY_DIR}/stb.c")
  target_link_libraries(dep_stb_write PUBLIC dep_stb)
endif()

if(LAB_TESTS)
  set(INSTALL_GTEST OFF)
  FetchContent_Declare(GTest URL https://github.com/google/googletest/archive/v1.15.2.tar.gz
                       DOWNLOAD_EXTRACT_TIMESTAMP OFF FIND_PACKAGE_ARGS)
  FetchContent_MakeAvailable(GTest)
endif()
