find_path(KILN_RECAST_INCLUDE DetourNavMesh.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(KILN_DETOUR Detour REQUIRED)

# The tools check levels with this part, which needs no world.
kiln_library(navigation
    SOURCES air_space.cpp corridor.cpp detour_memory.cpp nav_islands.cpp nav_mesh.cpp patrol_lap.cpp
    PUBLIC kiln::core ${KILN_DETOUR})
target_include_directories(kiln_navigation SYSTEM PUBLIC ${KILN_RECAST_INCLUDE})

kiln_library(ai
    SOURCES activities.cpp agent_actions.cpp agent_animation.cpp agent_debug.cpp agent_saving.cpp agent_senses.cpp
            agents.cpp crowding.cpp flying.cpp lights.cpp mind.cpp mind_rules.cpp mind_saving.cpp patrols.cpp
            perception.cpp stand_ins.cpp surroundings.cpp traits.cpp travel.cpp walking.cpp ways.cpp
    PUBLIC kiln::navigation kiln::physics)
