kiln_library(chunkdump SOURCES describe.cpp export.cpp PUBLIC kiln::assets kiln::anim kiln::textureconv)
kiln_program(chunkdump SOURCES main.cpp PRIVATE kiln::chunkdump CLI11::CLI11)
