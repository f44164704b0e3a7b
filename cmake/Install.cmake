# What `cmake --install` and CPack deliver: the programs, the site, and the libraries for find_package(StencilLab).
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(include "${CMAKE_INSTALL_INCLUDEDIR}/stencil-lab")
set(data "${CMAKE_INSTALL_DATADIR}/stencil-lab")
set(libraries "${CMAKE_INSTALL_LIBDIR}/stencil-lab")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/StencilLab")

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# Two export files, so that a project that wants only the helper is never asked for SDL.
install(DIRECTORY common/stencil DESTINATION "${include}" FILES_MATCHING PATTERN *.hpp)
install(TARGETS lab_stencil EXPORT stencil INCLUDES DESTINATION "${include}")
install(EXPORT stencil NAMESPACE StencilLab:: DESTINATION "${package}")
install(FILES cmake/Samples.cmake cmake/EmbedShaders.cmake DESTINATION "${data}/cmake")

if(LAB_FRAMEWORK)
  install(TARGETS ${LAB_PROGRAMS})
  install(DIRECTORY build/site DESTINATION "${data}" OPTIONAL)

  install(DIRECTORY common/ DESTINATION "${include}" FILES_MATCHING PATTERN *.hpp PATTERN native EXCLUDE PATTERN web EXCLUDE)
  # The framework's headers include these two, and must see the versions that it was compiled with.
  install(DIRECTORY "${PROJECT_BINARY_DIR}/include/glm/" "${PROJECT_BINARY_DIR}/glad/include/" DESTINATION "${include}")
  install(DIRECTORY shaders DESTINATION "${data}")
  install(TARGETS lab_framework lab_main lab_app lab_inspect lab_model_files lab_look lab_render lab_geometry lab_dialects
                  lab_text dep_sdl dep_glad dep_glm dep_json dep_cli11 dep_stb dep_imgui dep_stb_write dep_tinyobjloader
                  dep_tinygltf
          EXPORT framework ARCHIVE DESTINATION "${libraries}" OBJECTS DESTINATION "${libraries}")
  install(EXPORT framework NAMESPACE StencilLab:: DESTINATION "${package}")
endif()

configure_package_config_file(cmake/StencilLabConfig.cmake.in StencilLabConfig.cmake INSTALL_DESTINATION "${package}"
                              PATH_VARS data)
write_basic_package_version_file(StencilLabConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/StencilLabConfig.cmake" "${PROJECT_BINARY_DIR}/StencilLabConfigVersion.cmake"
        DESTINATION "${package}")

string(TOLOWER "stencil-lab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
