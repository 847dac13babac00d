file(READ builtin_classes.xml text)
file(READ builtin_ai_classes.xml ai_text)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS builtin_classes.xml builtin_ai_classes.xml)
file(CONFIGURE OUTPUT generated/builtin_classes.h
     CONTENT "#pragma once\nconstexpr const char* kBuiltInClasses = R\"xml(@text@)xml\";
constexpr const char* kBuiltInAiClasses = R\"xml(@ai_text@)xml\";\n" @ONLY)

kiln_library(attribconv
    SOURCES arithmetic.cpp class_linker.cpp class_reader.cpp class_set.cpp class_table.cpp comments.cpp
            cpp_header.cpp form_rules.cpp lua_annotations.cpp number_values.cpp record_writer.cpp setting.cpp
    PUBLIC kiln::tools)
target_include_directories(kiln_attribconv SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
kiln_program(attribconv SOURCES main.cpp PRIVATE kiln::attribconv kiln::levelconv CLI11::CLI11)
