# How this project's own targets are made.

if(EMSCRIPTEN)
  # The download is the scarce thing on the web.
  add_compile_options(-Oz -flto -mnontrapping-fptoint -msign-ext -mbulk-memory
                      $<$<COMPILE_LANGUAGE:CXX>:-fno-threadsafe-statics> $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  add_link_options(-Oz -flto -fno-exceptions -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                   -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sTEXTDECODER=2 -sDYNAMIC_EXECUTION=0
                   -sSUPPORT_LONGJMP=0)
  # What the page passes in. Without noExitRuntime among them, Emscripten 3.1.69 ends a main loop when main returns.
  add_link_options(-sINCOMING_MODULE_JS_API=wasmBinary,canvas,postMainLoop,noExitRuntime)
  # What web/figure/module.ts needs of a module that it calls.
  set(methods UTF8ToString,stringToUTF8,lengthBytesUTF8)
  if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 4)  # earlier releases export it unasked
    string(APPEND methods ,HEAPU8)
  endif()
  add_library(lab_page_module INTERFACE)
  target_link_options(lab_page_module INTERFACE --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free
                      -sEXPORTED_RUNTIME_METHODS=${methods})
elseif(NOT MSVC)
  # -O3 takes much longer to compile, and no frame is measurably faster for it.
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# Marks a target as ours: warnings on, and its sources listed for clang-tidy.
function(lab_own target)
  if(MSVC)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:/W3;/utf-8;/Zc:preprocessor>")
  else()
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wpedantic>")
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${LAB_WERROR})
  set_property(GLOBAL APPEND PROPERTY LAB_OWN_TARGETS ${target})
endfunction()

# lab_library(NAME [LIBRARY...]): the sources in this folder, as lab_NAME.
function(lab_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(lab_${name} STATIC ${sources})
  target_link_libraries(lab_${name} PUBLIC lab_stencil ${ARGN})
  lab_own(lab_${name})
endfunction()

# Other projects know lab_NAME as StencilLab::NAME, whether they fetch it or find it installed.
function(lab_publish name)
  add_library(StencilLab::${name} ALIAS lab_${name})
  set_target_properties(lab_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

function(lab_sample name folder)
  stencil_lab_sample(${name} "${folder}")
  lab_own(sample-${name})
  lab_own(stencil-${name})
endfunction()

# Adds each folder under `parent` that has a CMakeLists.txt.
function(lab_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
