// A stencil outline in one file, with nothing but SDL2, GLM and OpenGL ES 3.0. draw() is the technique.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#include <emscripten/emscripten.h>
#else
#include <glad/gles2.h>
#endif
#include <SDL.h>

#include <cstdio>
#include <cstdlib>
#include <glm/gtc/matrix_transform.hpp>
#include <initializer_list>

const char* const vertex_shader = R"(
uniform mat4 u_to_clip, u_model;
out vec2 v_uv;
out float v_light;
void main() {
    // A cube needs no buffers: its 36 corners can be worked out from their numbers.
    int face = gl_VertexID / 6, corner = int[](0, 1, 3, 0, 3, 2)[gl_VertexID % 6];
    v_uv = vec2(corner & 1, corner >> 1);
    vec3 normal = vec3(equal(ivec3(face / 2), ivec3(0, 1, 2))) * (face % 2 == 0 ? 1.0 : -1.0);
    vec3 position = normal + (2.0 * v_uv.x - 1.0) * normal.yzx + (2.0 * v_uv.y - 1.0) * normal.zxy;
    v_light = 0.7 + 0.3 * dot(mat3(u_model) * normal, vec3(0.48, 0.74, 0.47));
    gl_Position = u_to_clip * u_model * vec4(position, 1.0);
})";

const char* const fragment_shader = R"(
precision mediump float;
uniform sampler2D u_texture;
uniform bool u_flat;
in vec2 v_uv;
in float v_light;
out vec4 color;
void main() {
    color = vec4(u_flat ? vec3(1.0, 0.78, 0.27) : texture(u_texture, v_uv).rgb * v_light, 1.0);
})";

SDL_Window* window;
GLuint program;

void draw_cube(const glm::mat4& model, bool flat) {
    glUniformMatrix4fv(glGetUniformLocation(program, "u_model"), 1, GL_FALSE, &model[0][0]);
    glUniform1i(glGetUniformLocation(program, "u_flat"), flat);
    glDrawArrays(GL_TRIANGLES, 0, 36);
}

void draw(float seconds) {
    const glm::mat4 model = glm::rotate(glm::mat4(1), 0.7f + 0.4f * seconds, glm::vec3(0.2f, 1, 0.1f));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

    // 1. Draw the cube, and write 1 wherever it lands.
    glStencilFunc(GL_ALWAYS, 1, 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_cube(model, false);

    // 2. Draw a larger copy wherever the stencil is not 1, leaving the stencil as it is.
    glStencilFunc(GL_NOTEQUAL, 1, 0xFF);
    glStencilMask(0x00);
    glDisable(GL_DEPTH_TEST);
    draw_cube(glm::scale(model, glm::vec3(1.05f)), true);

    // 3. Restore the state. glClear obeys the write mask: left at 0, the next frame would keep these 1s.
    glStencilMask(0xFF);
    glStencilFunc(GL_ALWAYS, 1, 0xFF);
    glEnable(GL_DEPTH_TEST);
}

[[noreturn]] void fail(const char* what, const char* why) {
    std::fprintf(stderr, "%s: %s\n", what, why);
    std::exit(3);
}

bool open_window(bool es) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);  // before the window exists; without it every test passes
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, 1);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, 4);
    window = SDL_CreateWindow("from-scratch - Stencil Lab", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              1280, 720, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window && SDL_GL_CreateContext(window)) return true;
    if (window) SDL_DestroyWindow(window);
    return false;
}

void set_up(const char* version) {
    program = glCreateProgram();
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const GLuint shader = glCreateShader(stage);
        const char* const source[] = {version, stage == GL_VERTEX_SHADER ? vertex_shader : fragment_shader};
        glShaderSource(shader, 2, source, nullptr);
        glCompileShader(shader);
        GLint compiled = 0;
        char log[1024] = "";
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        glGetShaderInfoLog(shader, sizeof log, nullptr, log);
        if (!compiled) fail("A shader did not compile", log);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);

    GLuint vertex_array = 0, texture = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    static glm::u8vec3 checks[256 * 256];
    for (int i = 0; i < 256 * 256; ++i)
        checks[i] = (i / 64 + i / (256 * 64)) % 2 ? glm::u8vec3(39, 189, 176) : glm::u8vec3(250, 241, 225);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 256, 256, 0, GL_RGB, GL_UNSIGNED_BYTE, checks);
    glGenerateMipmap(GL_TEXTURE_2D);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);

    glClearColor(0.106f, 0.129f, 0.251f, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
}

void run_frame() {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) std::exit(0);
    }
    int width = 0, height = 0;
    SDL_GL_GetDrawableSize(window, &width, &height);
    if (width == 0 || height == 0) return SDL_Delay(50);
    glViewport(0, 0, width, height);
    const glm::mat4 to_clip = glm::perspective(0.6f, static_cast<float>(width) / height, 0.1f, 100.0f) *
                              glm::lookAt(glm::vec3(0, 2.6f, 6.6f), glm::vec3(0), glm::vec3(0, 1, 0));
    glUniformMatrix4fv(glGetUniformLocation(program, "u_to_clip"), 1, GL_FALSE, &to_clip[0][0]);
    draw(SDL_GetTicks() / 1000.0f);
    SDL_GL_SwapWindow(window);
}

int main(int, char**) {
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");  // or SDL takes the whole page's keys
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("No video", SDL_GetError());
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
        fail("No display", "this program needs a window");
    const bool es = open_window(true);
    if (!es && !open_window(false))
        fail("No OpenGL ES 3.0 or 3.3 core with a stencil buffer", SDL_GetError());
#ifdef __EMSCRIPTEN__
    set_up("#version 300 es");
    emscripten_set_main_loop(run_frame, 0, false);
#else
    gladLoadGLES2(
        [](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); });
    SDL_GL_SetSwapInterval(1);
    set_up(es ? "#version 300 es" : "#version 330 core");
    while (true) run_frame();
#endif
    return 0;
}
