#include <GLFW/glfw3.h>
#include <glad/glad.h>

#define OUTLINE_ID 1
#define GL_CALL(x) \
    do {           \
        x;         \
        check(#x); \
    } while (0)

void resized(GLFWwindow* window, int width, int height);
void renderFloor();

const char* fragment = R"(#version 330 core
    // glStencilFunc(GL_NEVER, 9, 9);
    void main() { colour = vec4(1.0); })";

int main() {
    glfwWindowHint(GLFW_STENCIL_BITS, 8);
    glfwSetFramebufferSizeCallback(window, resized);
    if (!gladLoadGL()) {
        std::cout << "Can't load GL :(" << std::endl;
        return -1;
    }

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_MULTISAMPLE);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, OUTLINE_ID, 0xFF);
    GL_CALL(glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE));

    while (!glfwWindowShouldClose(window)) {
        glClearColor(0.1f, 0.1f, 0.1f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);

        glStencilMask(0x00);  // the floor mustn't mark the stencil
        renderFloor();

        glStencilFunc(GL_ALWAYS, OUTLINE_ID, 0xFF);
        glStencilMask(0xFF);
        glDrawArrays(GL_TRIANGLES, 0, 36);
#if 0
        glStencilFunc(GL_NEVER, 7, 0xFF);
        glDrawArrays(GL_TRIANGLES, 0, 36);
#endif
        glStencilFunc(GL_NOTEQUAL, OUTLINE_ID, 0xFF);
        glStencilMask(0x00);
        glDisable(GL_DEPTH_TEST);
        backpack.Draw(flatShader);
        glStencilMask(0xFF);
        glEnable(GL_DEPTH_TEST);
    }
}

void resized(GLFWwindow* window, int width, int height) {
    glViewport(0, 0, width, height);
}

void renderFloor() {
    glBindVertexArray(floorVao);
    glDrawArrays(GL_TRIANGLES, 0, 6);
}
