kiln_library(chunkdump
    SOURCES canvas.cpp describe.cpp describe_effect.cpp describe_level.cpp export.cpp level_map.cpp obj_export.cpp sound.cpp
            describe_brain.cpp describe_input.cpp describe_ui.cpp
    PUBLIC kiln::assets kiln::anim kiln::audio kiln::textureconv kiln::world)
target_include_directories(kiln_chunkdump SYSTEM PRIVATE ${stb_INCLUDE_DIRS})
kiln_program(chunkdump SOURCES main.cpp PRIVATE kiln::chunkdump CLI11::CLI11)
