find_package(TIFF REQUIRED)
find_library(KILN_RECAST Recast REQUIRED)

kiln_library(terrain
    SOURCES terrain/heightmap.cpp terrain/heightmap_tiff.cpp terrain/terrain_tiles.cpp
    PUBLIC kiln::textureconv kiln::world
    PRIVATE TIFF::TIFF)
kiln_library(level_source
    SOURCES source/expansion.cpp source/landscape_reader.cpp source/level_reader.cpp source/level_walk.cpp
            source/prefab_links.cpp source/scene_prefab.cpp
    PUBLIC kiln::attribconv kiln::anim kiln::terrain)
kiln_library(levelconv
    SOURCES asset_conversion.cpp convert_level.cpp migration.cpp script_mentions.cpp summary.cpp builder/box_tree_builder.cpp
            builder/entity_builder.cpp builder/game_builder.cpp builder/game_checks.cpp builder/solids.cpp
            builder/model_shapes.cpp builder/navmesh_builder.cpp
            builder/navmesh_tile.cpp builder/path_builder.cpp builder/reachability.cpp builder/room_builder.cpp
            builder/room_memory.cpp builder/scatter.cpp builder/terrain_builder.cpp
            builder/agent_checks.cpp builder/air_builder.cpp builder/entity_values.cpp builder/nav_marks.cpp
            builder/fixture_builder.cpp
    PUBLIC kiln::level_source kiln::inputconv kiln::modelconv kiln::particleconv kiln::scriptconv kiln::soundconv
    PRIVATE kiln::brainconv kiln::uiconv kiln::navigation ${KILN_RECAST} PkgConfig::bullet)
kiln_program(levelconv SOURCES main.cpp PRIVATE kiln::levelconv CLI11::CLI11)
