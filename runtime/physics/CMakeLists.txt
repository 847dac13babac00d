kiln_library(physics
    SOURCES bullet_scope.cpp capsule_mover.cpp character_moves.cpp character_steering.cpp characters.cpp contacts.cpp
            filters.cpp hit_shapes.cpp joints.cpp level_shape.cpp level_triangles.cpp physics.cpp queries.cpp shapes.cpp solid_world.cpp stack_solver.cpp
            triggers.cpp
    PUBLIC kiln::world
    PRIVATE PkgConfig::bullet ${CMAKE_DL_LIBS})
