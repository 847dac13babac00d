kiln_library(scriptconv SOURCES convert_script.cpp requires.cpp PUBLIC kiln::tools PRIVATE kiln::lua)
