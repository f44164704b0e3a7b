lab_library(geometry lab_stencil dep::glm)
