lab_library(app lab_inspect dep::json dep::sdl)

# lab_main is what makes a sample a program: main() natively, the bridge to the page on the web.
if(EMSCRIPTEN)
  target_sources(lab_app PRIVATE web/platform.cpp)
  add_library(lab_main OBJECT web/bridge.cpp web/lean_sdl.c web/lean_libc.c)
  set_source_files_properties(web/lean_sdl.c web/lean_libc.c PROPERTIES COMPILE_OPTIONS "-Wno-unused-parameter;-Wno-pedantic")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/lean_sdl.c)
  file(STRINGS web/lean_sdl.c stand_ins REGEX "^STAND_IN")
  list(TRANSFORM stand_ins REPLACE "^[^,]*, ([A-Za-z_]+),.*" "-Wl,--wrap=\\1")
  target_link_options(lab_main INTERFACE ${stand_ins} -Wl,--wrap=strtod)
  target_link_options(lab_main INTERFACE --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free
                      -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToUTF8,lengthBytesUTF8)
else()
  target_sources(lab_app PRIVATE native/platform.cpp native/png.cpp native/file_watch.cpp)
  target_link_libraries(lab_app PUBLIC dep_stb)
  add_library(lab_main OBJECT native/main.cpp native/command_line.cpp native/headless.cpp native/window.cpp
              native/step_pictures.cpp
              native/panel.cpp native/controls.cpp native/pass_editor.cpp native/pass_code.cpp
              native/inspector_panel.cpp native/model_loader.cpp)
  target_compile_definitions(lab_main PRIVATE LAB_SHADER_FOLDER="${PROJECT_SOURCE_DIR}/shaders")
  find_package(Threads REQUIRED)
  target_link_libraries(lab_main PUBLIC lab_model_files Threads::Threads)
  target_link_libraries(lab_main PUBLIC lab_dialects dep::cli11 dep_imgui $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>)
endif()
target_link_libraries(lab_main PUBLIC lab_app)
lab_own(lab_main)
