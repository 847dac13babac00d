kiln_library(world
    SOURCES animations.cpp stage.cpp checkpoints.cpp generators.cpp mailboxes.cpp path_followers.cpp paths.cpp rays.cpp room_waker.cpp rooms.cpp
            saved_fields.cpp snapshot.cpp terrain.cpp terrain_detail.cpp timers.cpp world.cpp world_attributes.cpp
            world_placing.cpp world_stepping.cpp
            looks.cpp views.cpp
    PUBLIC kiln::anim)
