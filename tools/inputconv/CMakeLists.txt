kiln_library(inputconv SOURCES binding_reader.cpp convert_input.cpp PUBLIC kiln::tools)
