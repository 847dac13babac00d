find_package(CLI11 REQUIRED)
find_package(glfw3 REQUIRED)

kiln_library(player
    SOURCES agent_overlay.cpp clip_player.cpp content.cpp effect_viewer.cpp fly_camera.cpp gizmos.cpp level_gizmos.cpp level_motion.cpp
            level_viewer.cpp model_viewer.cpp orbit_camera.cpp panels.cpp texture_viewer.cpp viewer.cpp window.cpp
            game_sound.cpp game_view.cpp glfw_pads.cpp presenter.cpp game_scenery.cpp level_scenery.cpp local_cursors.cpp
            game_screens.cpp input_router.cpp player_options.cpp
            debug_panels.cpp debug_shapes.cpp debug_tools.cpp dev_console.cpp profiler.cpp network_screens.cpp window_input.cpp
    PUBLIC kiln::game kiln::input kiln::mixer kiln::net kiln::render kiln::ui
    PRIVATE glfw)
kiln_program(kiln-play SOURCES main.cpp play_game.cpp preview_asset.cpp PRIVATE kiln::player CLI11::CLI11)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(CONFIGURE OUTPUT generated/licence.h CONTENT "constexpr char kMitLicence[] = R\"(@licence@)\";\n" @ONLY)
target_include_directories(kiln-play PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_executable(kiln::kiln-play ALIAS kiln-play)
# A bundle carries its libraries in a folder beside the program.
set_target_properties(kiln-play PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/lib")
