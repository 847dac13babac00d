kiln_library(attribedit
    SOURCES attribute_editor.cpp description_editor.cpp description_edits.cpp entity_table.cpp
            level_values.cpp table_text.cpp values_editor.cpp
    PUBLIC kiln::editor)
kiln_program(attribedit SOURCES main.cpp PRIVATE kiln::attribedit CLI11::CLI11)
