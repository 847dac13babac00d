find_package(Threads REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET GLOBAL libenet)

# It needs no game and no socket, so that it can be fuzzed alone.
kiln_library(protocol SOURCES messages.cpp)
kiln_library(net
    SOURCES address.cpp datagram.cpp enet_link.cpp guest.cpp host.cpp host_door.cpp host_frames.cpp
            input_queue.cpp match.cpp network_game.cpp seat_tokens.cpp
    PUBLIC kiln::game kiln::protocol
    PRIVATE PkgConfig::enet Threads::Threads)
target_compile_definitions(kiln_net PRIVATE KILN_NETWORK_VERSION="${PROJECT_VERSION} with Bullet ${bullet_VERSION}")
