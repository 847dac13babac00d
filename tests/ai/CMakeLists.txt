kiln_tests(ai brains.cpp navigation.cpp noticing.cpp stockade.cpp travel.cpp ../levels/level_folder.cpp
              ../particles/heap_count.cpp)
target_link_libraries(test-ai PRIVATE kiln::brainconv kiln::game kiln::levelconv)
add_dependencies(test-ai kiln-bake)
