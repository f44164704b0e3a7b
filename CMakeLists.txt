cmake_minimum_required(VERSION 3.25)
project(StencilLab VERSION 0.1.0 LANGUAGES C CXX)

option(LAB_TESTS "Build the tests and the benchmark" OFF)
option(LAB_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Samples.cmake)

# Each folder includes only those before it.
foreach(folder text stencil dialects geometry render files look inspect app)
  add_subdirectory(common/${folder})
endforeach()

add_subdirectory(samples)
lab_add_folders(tools)
include(cmake/Pictures.cmake)

if(LAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
  include(cmake/Lint.cmake)
elseif(EMSCRIPTEN)
  add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
endif()
