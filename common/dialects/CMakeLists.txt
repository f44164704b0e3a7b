lab_library(dialects lab_text)
file(GLOB parts CONFIGURE_DEPENDS */*.cpp)
target_sources(lab_dialects PRIVATE ${parts})

# Mostly tables and messages, which take long to optimise fully and gain little by it.
if(NOT MSVC AND NOT EMSCRIPTEN)
  target_compile_options(lab_dialects PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
