lab_library(look lab_render)
