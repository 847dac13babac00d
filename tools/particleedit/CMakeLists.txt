kiln_library(particleedit
    SOURCES effect_gizmos.cpp effect_preview.cpp emitter_list.cpp particle_editor.cpp
    PUBLIC kiln::editor kiln::particleconv)
kiln_program(particleedit SOURCES main.cpp PRIVATE kiln::particleedit CLI11::CLI11)

# The presets lie where an installed particleedit would look.
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets-src/showcase/effects/*)
list(FILTER presets EXCLUDE REGEX "\\.py$")
foreach(file IN LISTS presets)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${PROJECT_BINARY_DIR}/share/kiln/effects/${name} COPYONLY)
endforeach()
