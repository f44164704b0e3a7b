# Both projects take Stencil Lab from a git URL if they are given one, and otherwise as it is installed.
if(URL)
  include(FetchContent)
  FetchContent_Declare(StencilLab GIT_REPOSITORY "${URL}" GIT_TAG main)
  FetchContent_MakeAvailable(StencilLab)
else()
  find_package(StencilLab 0.1 REQUIRED ${components})
endif()
