# How this project's own targets are made.

if(EMSCRIPTEN)
  # The download is the scarce thing on the web.
  add_compile_options(-Oz -flto -mnontrapping-fptoint -msign-ext -mbulk-memory
                      $<$<COMPILE_LANGUAGE:CXX>:-fno-threadsafe-statics> $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions> $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
  add_link_options(-Oz -flto -fno-exceptions -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
                   -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB -sTEXTDECODER=2 -sDYNAMIC_EXECUTION=0
                   -sSUPPORT_LONGJMP=0)
elseif(NOT MSVC)
  # -O3 takes much longer to compile, and no frame is measurably faster for it.
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# Marks a target as ours: warnings on, and its sources listed for clang-tidy.
function(lab_own target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${LAB_WERROR})
  set_property(GLOBAL APPEND PROPERTY LAB_OWN_TARGETS ${target})
endfunction()

# lab_library(NAME [LIBRARY...]): the sources in this folder, as lab_NAME.
function(lab_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(lab_${name} STATIC ${sources})
  target_include_directories(lab_${name} PUBLIC "${PROJECT_SOURCE_DIR}/common")
  target_link_libraries(lab_${name} PUBLIC ${ARGN})
  lab_own(lab_${name})
endfunction()

# Adds each folder under `parent` that has a CMakeLists.txt.
function(lab_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
