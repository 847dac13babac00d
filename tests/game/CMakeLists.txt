kiln_tests(game bodies.cpp cameras.cpp characters.cpp cursors.cpp entities.cpp programs.cpp saves.cpp scripts.cpp steady.cpp test_game.cpp
                lighting.cpp looks.cpp split_screen.cpp
                ../ai/brains.cpp ../ai/navigation.cpp ../ai/noticing.cpp ../ai/stockade.cpp ../ai/travel.cpp
                ../levels/level_folder.cpp ../particles/heap_count.cpp ../ui/baking.cpp ../ui/drawing.cpp ../ui/menus.cpp)
target_link_libraries(test-game PRIVATE kiln::brainconv kiln::game kiln::levelconv kiln::lua kiln::player kiln::uiconv)
add_dependencies(test-game chunkdump kiln-bake kiln-play uiconv)
