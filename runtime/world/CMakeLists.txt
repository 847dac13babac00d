kiln_library(world SOURCES paths.cpp rays.cpp rooms.cpp terrain.cpp terrain_detail.cpp PUBLIC kiln::core)
