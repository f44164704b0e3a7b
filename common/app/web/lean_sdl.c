// Stand-ins for the parts of SDL that a figure on a page must not have. The linker finds these first, and
// so never takes SDL's own out of its library.
#include <GLES3/gl3.h>
#include <string.h>

// SDL's listeners would take the page's keys, wheel and touch scrolling. The page sends its pointer events
// through the bridge instead, with their fractions of a pixel.
void Emscripten_RegisterEventHandlers(void* window) {}
void Emscripten_UnregisterEventHandlers(void* window) {}
int Emscripten_HandleCanvasResize(int event, const void* reserved, void* window) {
    return 0;
}

// The page styles its own cursor, and nothing is drawn in software.
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
int Emscripten_CreateWindowFramebuffer(void* device, void* window, void* format, void* pixels, void* pitch) {
    return -1;
}
int Emscripten_UpdateWindowFramebuffer(void* device, void* window, const void* boxes, int count) {
    return -1;
}
void Emscripten_DestroyWindowFramebuffer(void* device, void* window) {}

// The page has its own title.
void emscripten_set_window_title(const char* title) {}

// A lookup of any GL function by name would link in all of them. SDL asks for these two.
void* emscripten_webgl_get_proc_address(const char* name) {
    if (strcmp(name, "glGetString") == 0) return (void*)glGetString;
    return strcmp(name, "glGetIntegerv") == 0 ? (void*)glGetIntegerv : NULL;
}
void* eglGetProcAddress(const char* name) {
    return emscripten_webgl_get_proc_address(name);
}
