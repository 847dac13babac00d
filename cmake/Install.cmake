# cmake --install, find_package(Kiln) and the Debian package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(libraries kiln_base)
foreach(name IN ITEMS formats core assets anim audio input mixer world physics navigation ai screens lua script game protocol net particles text render ui glad)
    if(TARGET kiln_${name})
        list(APPEND libraries kiln_${name})
    endif()
endforeach()

install(TARGETS ${libraries} EXPORT KilnTargets)
foreach(name IN LISTS programs)
    if(name MATCHES "^kiln-")
        install(TARGETS ${name} EXPORT KilnTargets RUNTIME DESTINATION bin)
    else()
        install(TARGETS ${name} RUNTIME DESTINATION bin)
    endif()
endforeach()
install(DIRECTORY formats runtime DESTINATION include/kiln FILES_MATCHING PATTERN *.h
        PATTERN player EXCLUDE PATTERN shaders EXCLUDE)
if(KILN_PLAYER)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/runtime/render/generated/glad/include/ DESTINATION include/kiln)
endif()
if(KILN_TOOLS)
    install(TARGETS kiln-bake-worker RUNTIME DESTINATION libexec/kiln)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/share/kiln DESTINATION share)
    install(DIRECTORY schemas DESTINATION share/kiln)
endif()
install(FILES LICENSE DESTINATION share/doc/kiln RENAME copyright)
install(FILES README.md DESTINATION share/doc/kiln)
install(DIRECTORY docs examples DESTINATION share/doc/kiln)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Kiln)
write_basic_package_version_file(KilnConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT KilnTargets NAMESPACE kiln:: DESTINATION ${package_folder})
install(FILES cmake/KilnConfig.cmake cmake/KilnBake.cmake ${PROJECT_BINARY_DIR}/KilnConfigVersion.cmake
        DESTINATION ${package_folder})

if(programs)
    find_program(KILN_PYTHON python3 REQUIRED)
    set(manuals ${PROJECT_BINARY_DIR}/manuals)
    add_custom_command(
        OUTPUT ${manuals}/zsh/vendor-completions/_kiln
        COMMAND ${KILN_PYTHON} ${PROJECT_SOURCE_DIR}/scripts/write_manuals.py ${PROJECT_BINARY_DIR}/bin ${manuals}
                ${programs}
        DEPENDS ${programs} scripts/write_manuals.py
        VERBATIM)
    add_custom_target(kiln_manuals ALL DEPENDS ${manuals}/zsh/vendor-completions/_kiln)
    install(DIRECTORY ${manuals}/ DESTINATION share)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kiln)
set(CPACK_PACKAGE_CONTACT "The Kiln project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game asset toolchain with a lean runtime")
set(CPACK_PACKAGE_DESCRIPTION
    "Converters and editors turn models, terrain, levels, effects and sounds into\npacks, which the runtime maps and plays with no parsing.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What the linker cannot tell: libraries loaded at run time, and those that Kiln's headers and CMake package use.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, libgl1, libgl1-mesa-dri, libbullet-dev, libegl-dev, libenet-dev, libfmt-dev, libglm-dev, libopenal-dev, libopus-dev, librecast-dev, libxxhash-dev, pkg-config")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, parallel, timgm6mb-soundfont")
include(CPack)
