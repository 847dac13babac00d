# uiconv baked this file from tools/uiconv/standard.xml. It is kept here, so that the runtime builds without the tools.
file(READ standard.kui bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS standard.kui ui.vert ui.frag)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(CONFIGURE OUTPUT ${generated}/standard_screens.h
     CONTENT "#pragma once\nalignas(16) constexpr unsigned char kStandardScreens[] = {@bytes@};\n" @ONLY)

# The part that belongs to the simulation.
kiln_library(screens SOURCES screens.cpp values.cpp PUBLIC kiln::world)
target_include_directories(kiln_screens SYSTEM PRIVATE ${generated})

if(NOT KILN_PLAYER)
    return()
endif()

file(READ ui.vert vertex)
file(READ ui.frag fragment)
file(CONFIGURE OUTPUT ${generated}/ui_shaders.h @ONLY CONTENT
     "#pragma once\nconstexpr const char* kUiVertexShader = R\"glsl(@vertex@)glsl\";\nconstexpr const char* kUiFragmentShader = R\"glsl(@fragment@)glsl\";\n")

kiln_library(ui
    SOURCES draw_list.cpp interface.cpp interface_input.cpp interface_placing.cpp layout.cpp line_editor.cpp painter.cpp
            ui_renderer.cpp wording.cpp
    PUBLIC kiln::screens kiln::render kiln::text)
target_include_directories(kiln_ui SYSTEM PRIVATE ${generated})
