kiln_library(textureconv
    SOURCES atlas.cpp block_codec.cpp cube_map.cpp image.cpp mipmaps.cpp texture_builder.cpp
            texture_file.cpp
    PUBLIC kiln::tools
    PRIVATE PkgConfig::stb)
kiln_program(textureconv SOURCES main.cpp PRIVATE kiln::textureconv CLI11::CLI11)
