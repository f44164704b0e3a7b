# The converter's output is written to a header at build time, and compiled into these tests.
add_executable(print-random-states print_random_states.cpp)
# Its JavaScript is run by the browser tests.
add_executable(print-for-browser print_for_browser.cpp)
foreach(printer print-random-states print-for-browser)
  set_target_properties(${printer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")
  target_link_libraries(${printer} PRIVATE lab_dialects dep_json)
  target_include_directories(${printer} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  lab_own(${printer})
endforeach()

foreach(dialect gl lab vulkan)
  add_custom_command(OUTPUT printed_${dialect}.inc DEPENDS print-random-states
                     COMMAND print-random-states ${dialect} printed_${dialect}.inc)
endforeach()

lab_test(printed-gl SOURCES gl_test.cpp printed_gl.inc printed_lab.inc LIBRARIES lab_dialects dep_sdl dep_glad)
target_include_directories(test-printed-gl PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

find_path(LAB_VULKAN_INCLUDE vulkan/vulkan_core.h)
if(LAB_VULKAN_INCLUDE)
  lab_test(printed-vulkan SOURCES vulkan_test.cpp printed_vulkan.inc LIBRARIES lab_dialects)
  target_include_directories(test-printed-vulkan PRIVATE "${CMAKE_CURRENT_BINARY_DIR}" "${LAB_VULKAN_INCLUDE}")
else()
  message(WARNING "Without the Vulkan headers (libvulkan-dev), the printed Vulkan code is not tested.")
endif()
