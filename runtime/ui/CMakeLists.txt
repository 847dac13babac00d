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

if(KILN_PLAYER OR KILN_TOOLS)
    pkg_check_modules(font_stb REQUIRED IMPORTED_TARGET GLOBAL stb)
    kiln_library(font_baker SOURCES font_baker.cpp PUBLIC kiln::core PRIVATE PkgConfig::font_stb)
endif()
if(NOT KILN_PLAYER)
    return()
endif()

find_file(KILN_BOLD_FONT DejaVuSans-Bold.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF REQUIRED)
kiln_program(kiln-font-embedder SOURCES font_embedder.cpp PRIVATE kiln::font_baker)
set_target_properties(kiln-font-embedder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
    OUTPUT ${generated}/built_in_fonts.cpp
    COMMAND kiln-font-embedder ${generated}/built_in_fonts.cpp ${KILN_FONT} ${KILN_BOLD_FONT}
    DEPENDS kiln-font-embedder ${KILN_FONT} ${KILN_BOLD_FONT}
    VERBATIM)
file(READ ui.vert vertex)
file(READ ui.frag fragment)
file(CONFIGURE OUTPUT ${generated}/ui_shaders.h @ONLY CONTENT
     "#pragma once\nconstexpr const char* kUiVertexShader = R\"glsl(@vertex@)glsl\";\nconstexpr const char* kUiFragmentShader = R\"glsl(@fragment@)glsl\";\n")

kiln_library(ui
    SOURCES draw_list.cpp interface.cpp interface_input.cpp interface_placing.cpp layout.cpp line_editor.cpp painter.cpp
            typeface.cpp ui_renderer.cpp wording.cpp
    PUBLIC kiln::screens kiln::render)
target_sources(kiln_ui PRIVATE ${generated}/built_in_fonts.cpp)
set_source_files_properties(${generated}/built_in_fonts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(kiln_ui SYSTEM PRIVATE ${generated})
