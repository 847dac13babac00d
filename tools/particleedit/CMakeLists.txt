kiln_library(particleedit
    SOURCES effect_gizmos.cpp effect_preview.cpp emitter_list.cpp particle_editor.cpp
    PUBLIC kiln::editor kiln::particleconv)
kiln_program(particleedit SOURCES main.cpp PRIVATE kiln::particleedit CLI11::CLI11)

# The presets, and the model that one of them names, lie where an installed particleedit would look.
set(showcase ${PROJECT_SOURCE_DIR}/assets-src/showcase)
file(GLOB presets CONFIGURE_DEPENDS RELATIVE ${showcase}
     ${showcase}/effects/* ${showcase}/models/ranger.* ${showcase}/models/textures/ranger_*)
list(FILTER presets EXCLUDE REGEX "\\.py$")
foreach(file IN LISTS presets)
    configure_file(${showcase}/${file} ${PROJECT_BINARY_DIR}/share/kiln/${file} COPYONLY)
endforeach()
