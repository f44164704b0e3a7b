cmake_minimum_required(VERSION 3.25)
project(StencilLab VERSION 0.1.0 LANGUAGES C CXX)

# Inside another project the defaults leave only the stencil helper, which is headers and needs no library.
option(LAB_FRAMEWORK "Build the framework, on SDL2, glad and GLM" ${PROJECT_IS_TOP_LEVEL})
option(LAB_TESTS "Build the tests and the benchmark" OFF)
option(LAB_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Targets.cmake)
include(cmake/Samples.cmake)
add_subdirectory(common/stencil)

if(LAB_FRAMEWORK)
  include(cmake/Dependencies.cmake)
  # Each folder includes only those before it.
  foreach(folder text dialects geometry render look files inspect app)
    add_subdirectory(common/${folder})
  endforeach()
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

if(LAB_FRAMEWORK)
  add_subdirectory(samples)
  lab_add_folders(tools)
  include(cmake/Programs.cmake)
endif()

if(EMSCRIPTEN)
  add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
  return()
endif()

include(cmake/Install.cmake)
if(LAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
  include(cmake/Lint.cmake)
endif()
