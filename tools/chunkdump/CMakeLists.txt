kiln_library(chunkdump SOURCES describe.cpp export.cpp sound.cpp PUBLIC kiln::audio kiln::assets kiln::anim kiln::textureconv)
kiln_program(chunkdump SOURCES main.cpp PRIVATE kiln::chunkdump CLI11::CLI11)
