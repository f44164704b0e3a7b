add_executable(stencil-from-scratch main.cpp)
target_link_libraries(stencil-from-scratch PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> dep::sdl dep::glad dep::glm)
lab_own(stencil-from-scratch)
