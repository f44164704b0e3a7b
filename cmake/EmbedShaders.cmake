# Run as a script: writes the OUTPUT file that defines app/embedded.hpp for the sample NAME, from the shaders in FILES.
set(entries "")
foreach(file IN LISTS FILES)
  file(READ "${file}" text)
  if(MINIFY)  # line numbers stay as they are
    string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n +" "\n" text "${text}")
  endif()
  string(REGEX REPLACE ".*/shaders/" "" file "${file}")
  string(APPEND entries "    {\"${file}\", R\"glsl(${text})glsl\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"app/embedded.hpp\"
static constexpr const char* sources[][2] = {
${entries}};
std::string_view lab::sample_name() { return \"${NAME}\"; }
std::string_view lab::shader_folder() { return R\"path(${FOLDER})path\"; }
std::vector<lab::ShaderFile> lab::embedded_shaders() {
    std::vector<ShaderFile> files;
    for (const auto& source : sources) files.push_back({source[0], source[1]});
    return files;
}
")
