"""A mirror. Call glStencilFunc(GL_NEVER, 0, 0) to see nothing."""
from OpenGL.GL import *

MIRROR = 1 << 1

def show_where(value):
    glStencilFunc(GL_EQUAL, value, 0xff)  # if it's marked
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP)

def display():
    # define the mirror's shape
    glStencilFunc(GL_ALWAYS, MIRROR, 0xff)
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE)
    #glStencilMask(0)
    glBegin(GL_QUADS)
    glEnd()
    show_where(MIRROR)
    glutSolidTeapot(1.0)

def main():
    glutDisplayFunc(display)
    glEnable(GL_STENCIL_TEST)
    glutMainLoop()

main()
