kiln_library(assets SOURCES asset_file.cpp PUBLIC kiln::core)
