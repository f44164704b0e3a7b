add_executable(stencil-from-scratch main.cpp)
target_link_libraries(stencil-from-scratch PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> dep_sdl dep_glad dep_glm)
lab_own(stencil-from-scratch)
