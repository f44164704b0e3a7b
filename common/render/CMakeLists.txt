lab_library(render lab_text lab_geometry dep_glad)
