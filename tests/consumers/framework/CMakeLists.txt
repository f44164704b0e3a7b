cmake_minimum_required(VERSION 3.25)
project(Porthole CXX)

set(LAB_FRAMEWORK ON)
set(components COMPONENTS framework)
include(../StencilLab.cmake)

stencil_lab_sample(porthole porthole)
