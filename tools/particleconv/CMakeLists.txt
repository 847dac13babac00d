file(READ effect_classes.xml text)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS effect_classes.xml)
file(CONFIGURE OUTPUT generated/effect_classes.h
     CONTENT "#pragma once\nconstexpr const char* kEffectClasses = R\"xml(@text@)xml\";\n" @ONLY)

kiln_library(particleconv
    SOURCES convert_effect.cpp effect_source.cpp emission.cpp emitter_builder.cpp framing.cpp life_tables.cpp
            mesh_shape.cpp pool_sizes.cpp
    PUBLIC kiln::attribconv kiln::particles
    PRIVATE kiln::anim)
target_include_directories(kiln_particleconv SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
kiln_program(particleconv SOURCES main.cpp PRIVATE kiln::particleconv kiln::levelconv CLI11::CLI11)
