find_path(KILN_RECAST_INCLUDE DetourNavMesh.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(KILN_DETOUR Detour REQUIRED)

# The tools check levels with this part, which needs no world.
kiln_library(navigation
    SOURCES air_space.cpp corridor.cpp detour_memory.cpp nav_islands.cpp nav_mesh.cpp patrol_lap.cpp
    PUBLIC kiln::core ${KILN_DETOUR})
target_include_directories(kiln_navigation SYSTEM PUBLIC ${KILN_RECAST_INCLUDE})
