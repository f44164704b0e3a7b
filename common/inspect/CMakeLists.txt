lab_library(inspect lab_render)
