kiln_tests(particles bad_input.cpp damage.cpp drawing.cpp effects.cpp emission.cpp heap_count.cpp
                     motion.cpp playback.cpp programs.cpp)
target_link_libraries(test-particles PRIVATE kiln::particleconv)
add_dependencies(test-particles particleconv chunkdump kiln-play)
