# The per-fragment rule alone, for the foundations' figures. It needs no JavaScript glue, so the site's build can run it too.
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(stencil-rule bridge.cpp)
set_target_properties(stencil-rule PROPERTIES SUFFIX .wasm LINK_OPTIONS "-Oz;-flto;-sTOTAL_STACK=64KB")
target_link_options(stencil-rule PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH=0 -sINITIAL_MEMORY=2MB)
target_link_libraries(stencil-rule PRIVATE lab_stencil)
lab_own(stencil-rule)
