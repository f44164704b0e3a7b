# tinyobjloader and tinygltf, each compiled once from its single header, with no file system and no images.

# The static library dep_NAME. `prelude` is what its implementation needs before the header.
function(lab_single_header name header repository tag prelude)
  find_file(LAB_${name}_HEADER ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH)
  set(found "${LAB_${name}_HEADER}")
  if(NOT found)
    lab_fetch(${name} ${repository} ${tag})
    set(found "${${name}_SOURCE_DIR}/${header}")
  endif()
  set(include "${PROJECT_BINARY_DIR}/include/${name}")
  file(COPY "${found}" DESTINATION "${include}" FOLLOW_SYMLINK_CHAIN)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${name}.cpp" CONTENT "${prelude}\n#include <${header}>\n")
  add_library(dep_${name} STATIC EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/${name}.cpp")
  target_include_directories(dep_${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${include}>")
endfunction()

lab_single_header(tinyobjloader tiny_obj_loader.h tinyobjloader/tinyobjloader v2.0.0rc10
                  "#define TINYOBJLOADER_IMPLEMENTATION")
target_compile_definitions(dep_tinyobjloader PUBLIC TINYOBJLOADER_USE_DOUBLE)

lab_single_header(tinygltf tiny_gltf.h syoyo/tinygltf v2.7.0
                  "#define TINYGLTF_IMPLEMENTATION\n#define TINYGLTF_NO_INCLUDE_JSON\n#include <fstream>\n#include <nlohmann/json.hpp>")
target_compile_definitions(dep_tinygltf PUBLIC TINYGLTF_NO_FS TINYGLTF_NO_EXTERNAL_IMAGE TINYGLTF_NO_STB_IMAGE
                           TINYGLTF_NO_STB_IMAGE_WRITE)
target_link_libraries(dep_tinygltf PRIVATE dep_json)
