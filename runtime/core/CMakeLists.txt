kiln_library(core SOURCES color.cpp cpu.cpp mapped_file.cpp staged_file.cpp transform_math.cpp PUBLIC kiln::formats)
