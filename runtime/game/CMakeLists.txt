find_package(Threads REQUIRED)

kiln_library(game
    SOURCES cameras.cpp game.cpp game_clock.cpp game_files.cpp read_ahead.cpp recording.cpp session.cpp session_saves.cpp
            entity_state.cpp session_profile.cpp session_sharing.cpp camera_rig.cpp split_layout.cpp split_screen.cpp
    PUBLIC kiln::assets kiln::script
    PRIVATE Threads::Threads)
