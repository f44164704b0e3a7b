# The target `lint`: clang-format on every source, and clang-tidy on each that was compiled since it last passed.
# Each release lays code out and judges it a little differently, so one is named.
find_program(LAB_CLANG_FORMAT clang-format-19)
find_program(LAB_CLANG_TIDY clang-tidy-19)
if(NOT LAB_CLANG_FORMAT OR NOT LAB_CLANG_TIDY)
  return()
endif()

# C++ that other builds compile is compiled here too, only so that clang-tidy can see it.
set(stub "${PROJECT_BINARY_DIR}/include/web-stub")
file(CONFIGURE OUTPUT "${stub}/emscripten/emscripten.h" CONTENT
     "#define EMSCRIPTEN_KEEPALIVE\n#define EM_JS(type, name, parameters, ...) type name parameters;\n")
file(GLOB other_sources CONFIGURE_DEPENDS common/app/web/*.cpp tools/*/*bridge.cpp tools/model-reader/*.cpp tools/first_frame.cpp
     tests/*.cpp tests/*/fuzz.cpp tests/consumers/*/*.cpp tests/consumers/*/*/*.cpp)
add_library(lint-only OBJECT EXCLUDE_FROM_ALL ${other_sources})
target_include_directories(lint-only SYSTEM PRIVATE "${stub}")
target_link_libraries(lint-only PRIVATE lab_app)
lab_own(lint-only)

set(stamps "")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lint")
get_property(targets GLOBAL PROPERTY LAB_OWN_TARGETS)
foreach(target IN LISTS targets)
  get_target_property(sources ${target} SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}" NORMALIZE)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" generated)
    cmake_path(GET source FILENAME file)
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${source}")
    string(MAKE_C_IDENTIFIER "${name}" stamp)
    set(stamp "${PROJECT_BINARY_DIR}/lint/${stamp}")
    if(generated OR stamp IN_LIST stamps)
      continue()
    endif()
    # The object file changes whenever the source or any of its headers does.
    add_custom_command(OUTPUT "${stamp}" COMMENT "clang-tidy ${name}" VERBATIM
                       DEPENDS .clang-tidy "$<FILTER:$<TARGET_OBJECTS:${target}>,INCLUDE,/${file}>"
                       COMMAND "${LAB_CLANG_TIDY}" --quiet --extra-arg=-fno-caret-diagnostics --extra-arg=-w
                               -p "${PROJECT_BINARY_DIR}" "${source}"
                       COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}")
    list(APPEND stamps "${stamp}")
  endforeach()
endforeach()

set(patterns common samples tests tools docs lab)
list(TRANSFORM patterns APPEND "/*.[ch]pp")
file(GLOB_RECURSE formatted CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns} common/*.c tools/*.c)
list(FILTER formatted EXCLUDE REGEX "^tests/(cases|dialects/pastes)/")
add_custom_target(lint DEPENDS ${stamps} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM COMMENT clang-format
                  COMMAND "${LAB_CLANG_FORMAT}" --dry-run --Werror ${formatted})
