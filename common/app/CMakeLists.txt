lab_library(app lab_inspect dep_json dep_sdl)

# All that a sample's code may use.
add_library(lab_framework INTERFACE)
target_link_libraries(lab_framework INTERFACE lab_app lab_look)
lab_publish(framework)

# lab_main is what makes a sample a program: main() natively, the bridge to the page on the web.
if(EMSCRIPTEN)
  target_sources(lab_app PRIVATE web/platform.cpp)
  add_library(lab_main OBJECT web/bridge.cpp web/lean_sdl.c web/lean_libc.c)
  set_source_files_properties(web/lean_sdl.c web/lean_libc.c PROPERTIES COMPILE_OPTIONS "-Wno-unused-parameter;-Wno-pedantic")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/lean_sdl.c)
  file(STRINGS web/lean_sdl.c stand_ins REGEX "^STAND_IN")
  list(TRANSFORM stand_ins REPLACE "^[^,]*, ([A-Za-z_]+),.*" "-Wl,--wrap=\\1")
  target_link_options(lab_main INTERFACE ${stand_ins} -Wl,--wrap=strtod)
  target_link_libraries(lab_main PUBLIC lab_page_module)
else()
  set(without_window native/platform.cpp native/png.cpp native/file_watch.cpp)
  target_sources(lab_app PRIVATE ${without_window})
  target_link_libraries(lab_app PUBLIC dep_stb_write)

  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" native/*.cpp)
  list(REMOVE_ITEM sources ${without_window})
  add_library(lab_main OBJECT ${sources})
  find_package(Threads REQUIRED GLOBAL)
  target_link_libraries(lab_main PUBLIC $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> lab_model_files lab_dialects dep_cli11
                        dep_imgui Threads::Threads)
endif()
target_link_libraries(lab_main PUBLIC lab_app)
lab_own(lab_main)
lab_publish(main)
