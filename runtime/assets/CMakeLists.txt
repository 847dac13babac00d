kiln_library(assets SOURCES asset_file.cpp pack.cpp PUBLIC kiln::core)
