if(KILN_PLAYER OR KILN_TOOLS)
    pkg_check_modules(font_stb REQUIRED IMPORTED_TARGET GLOBAL stb)
    kiln_library(font_baker SOURCES font_baker.cpp PUBLIC kiln::core PRIVATE PkgConfig::font_stb)
endif()
if(NOT KILN_PLAYER)
    return()
endif()

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
find_file(KILN_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF REQUIRED)
find_file(KILN_BOLD_FONT DejaVuSans-Bold.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF REQUIRED)
kiln_program(kiln-font-embedder SOURCES font_embedder.cpp PRIVATE kiln::font_baker)
set_target_properties(kiln-font-embedder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
    OUTPUT ${generated}/built_in_fonts.cpp
    COMMAND kiln-font-embedder ${generated}/built_in_fonts.cpp ${KILN_FONT} ${KILN_BOLD_FONT}
    DEPENDS kiln-font-embedder ${KILN_FONT} ${KILN_BOLD_FONT}
    VERBATIM)

kiln_library(text SOURCES typeface.cpp PUBLIC kiln::formats)
target_sources(kiln_text PRIVATE ${generated}/built_in_fonts.cpp)
set_source_files_properties(${generated}/built_in_fonts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
