# The starter is built as a copy in samples/ would be, and so is a copy that has the solution's states.
set(lab "${PROJECT_SOURCE_DIR}/lab")
set(solved "${CMAKE_CURRENT_BINARY_DIR}/solved")
configure_file("${lab}/starter/torches.cpp" "${solved}/torches.cpp" COPYONLY)
configure_file("${lab}/solution/states.hpp" "${solved}/states.hpp" COPYONLY)
lab_sample(starter "${lab}/starter")
lab_sample(starter-solved "${solved}")

lab_test(starter LIBRARIES sample-starter lab_every_sample)
lab_test(starter-solved SOURCES task_test.cpp LIBRARIES sample-starter-solved lab_every_sample)
