# Natively the reader is part of every sample's program. On the web it is a module that loads on first use.
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(stencil-model-reader model_reader.cpp short_spans.c)
target_compile_options(stencil-model-reader PRIVATE -O2 -finline-functions)
target_link_libraries(stencil-model-reader PRIVATE lab_model_files)
target_link_options(stencil-model-reader PRIVATE --no-entry -O2 -sENVIRONMENT=worker -sMALLOC=dlmalloc
                    -sEXPORTED_RUNTIME_METHODS=UTF8ToString -Wl,--wrap=strspn -Wl,--wrap=strcspn)
lab_own(stencil-model-reader)
