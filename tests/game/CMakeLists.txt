kiln_tests(game bodies.cpp cameras.cpp characters.cpp entities.cpp programs.cpp saves.cpp scripts.cpp steady.cpp test_game.cpp
                ../levels/level_folder.cpp ../particles/heap_count.cpp)
target_link_libraries(test-game PRIVATE kiln::game kiln::levelconv kiln::lua)
add_dependencies(test-game kiln-bake kiln-play)
