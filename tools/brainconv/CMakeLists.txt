set(text "")
foreach(role IN ITEMS guard flyer companion)
    file(READ roles/${role}.xml source)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS roles/${role}.xml)
    string(APPEND text "R\"xml(${source})xml\",\n")
endforeach()
file(CONFIGURE OUTPUT generated/role_sources.h
     CONTENT "#pragma once\nconstexpr const char* kRoleSources[] = {\n@text@};\n" @ONLY)

kiln_library(brainconv
    SOURCES brain_reader.cpp convert_brain.cpp expressions.cpp machine_builder.cpp rule_builder.cpp
    PUBLIC kiln::attribconv)
target_include_directories(kiln_brainconv SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
kiln_program(brainconv SOURCES main.cpp PRIVATE kiln::brainconv CLI11::CLI11)
