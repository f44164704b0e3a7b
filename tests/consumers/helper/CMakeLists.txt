cmake_minimum_required(VERSION 3.25)
project(MaskedFrame CXX)

include(../StencilLab.cmake)

add_executable(masked-frame main.cpp)
target_link_libraries(masked-frame PRIVATE StencilLab::stencil EGL GLESv2)
