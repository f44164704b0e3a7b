// On a page SDL makes the window and the context, and no more. These stand in for the rest of it, which is a
// quarter of the download and would take the page's keys, wheel and touch scrolling. The page sends its
// pointer events through the bridge instead, with their fractions of a pixel.
#include <GLES3/gl3.h>
#include <string.h>

// The build reads the names from these lines, and has the linker send their callers here.
#define STAND_IN(type, name, ...) type __wrap_##name(__VA_ARGS__)

STAND_IN(void, Emscripten_RegisterEventHandlers, void* window) {}
STAND_IN(void, Emscripten_UnregisterEventHandlers, void* window) {}
STAND_IN(void, Emscripten_InitMouse, void) {}
STAND_IN(void, Emscripten_FiniMouse, void) {}
STAND_IN(void, SDL_EventsQuit, void) {}
STAND_IN(void, SDL_KeyboardQuit, void) {}
STAND_IN(void, SDL_MouseQuit, void) {}
STAND_IN(void, SDL_TouchQuit, void) {}
STAND_IN(void, SDL_SetMouseFocus, void* window) {}
STAND_IN(void, SDL_SetKeyboardFocus, void* window) {}
STAND_IN(void, SDL_WarpMouseInWindow, void* window, int x, int y) {}
STAND_IN(void, SDL_PerformWarpMouseInWindow, void* window, int x, int y, int ignore_relative) {}
STAND_IN(void, SDL_StartTextInput, void) {}
STAND_IN(void, SDL_FreeSurface, void* surface) {}
STAND_IN(void, SDL_LogDebug, int category, const char* format, ...) {}

// clang-format off
STAND_IN(int, SDL_EventsInit, void) { return 0; }
STAND_IN(int, SDL_KeyboardInit, void) { return 0; }
STAND_IN(int, SDL_MouseInit, void) { return 0; }
STAND_IN(int, SDL_TouchInit, void) { return 0; }
STAND_IN(int, SDL_PushEvent, void* event) { return 0; }
STAND_IN(int, SDL_EventState, int type, int state) { return 0; }
STAND_IN(int, SDL_SendWindowEvent, void* window, int event, int data_1, int data_2) { return 0; }
STAND_IN(int, SDL_UpdateMouseCapture, int release) { return 0; }
STAND_IN(int, Emscripten_HandleCanvasResize, int event, const void* reserved, void* window) { return 0; }
STAND_IN(int, Emscripten_CreateWindowFramebuffer, void* device, void* window, void* format, void* pixels, void* pitch) { return -1; }
STAND_IN(int, Emscripten_UpdateWindowFramebuffer, void* device, void* window, const void* boxes, int count) { return -1; }
STAND_IN(void, Emscripten_DestroyWindowFramebuffer, void* device, void* window) {}
STAND_IN(char*, SDL_getenv, const char* name) { return NULL; }

// These replace Emscripten's own. The page looks after its title and full screen.
void emscripten_set_window_title(const char* title) {}
int emscripten_request_fullscreen_strategy(const char* target, int defer, const void* strategy) { return -1; }
int emscripten_exit_fullscreen(void) { return -1; }
// clang-format on

// A lookup of any GL function by name would link in all of them. SDL asks for these two.
void* emscripten_webgl_get_proc_address(const char* name) {
    if (strcmp(name, "glGetString") == 0) return (void*)glGetString;
    return strcmp(name, "glGetIntegerv") == 0 ? (void*)glGetIntegerv : NULL;
}
void* eglGetProcAddress(const char* name) {
    return emscripten_webgl_get_proc_address(name);
}
