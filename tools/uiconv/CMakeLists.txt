file(READ standard.xml text)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS standard.xml)
file(CONFIGURE OUTPUT generated/standard_source.h
     CONTENT "#pragma once\nconstexpr const char* kStandardUiSource = R\"xml(@text@)xml\";\n" @ONLY)

kiln_library(uiconv
    SOURCES convert_ui.cpp fonts.cpp phrases.cpp strings.cpp styles.cpp ui_source.cpp widgets.cpp
    PUBLIC kiln::textureconv
    PRIVATE kiln::font_baker)
target_include_directories(kiln_uiconv SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
kiln_program(uiconv SOURCES main.cpp PRIVATE kiln::uiconv kiln::levelconv CLI11::CLI11)

# After a change to standard.xml or to the format, this renews the runtime's copy. A test fails until then.
file(CONFIGURE OUTPUT nothing.xml CONTENT "<ui/>")
add_custom_target(standard-screens COMMAND uiconv nothing.xml -o ${PROJECT_SOURCE_DIR}/runtime/ui/standard.kui VERBATIM)
