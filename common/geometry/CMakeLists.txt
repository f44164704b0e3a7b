lab_library(geometry dep_glm)
