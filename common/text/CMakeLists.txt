lab_library(text)
