kiln_tests(net lobby.cpp matches.cpp messages.cpp)
target_link_libraries(test-net PRIVATE kiln::player)
add_dependencies(test-net kiln-bake kiln-play)

kiln_test_game(arena ${CMAKE_CURRENT_SOURCE_DIR}/arena)
foreach(name IN ITEMS bad_line kill_and_return noise_and_strangers host_killed wrong_calls)
    add_test(NAME "net: real processes, ${name}"
             COMMAND ${KILN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/network_processes.py $<TARGET_FILE_DIR:kiln-play>
                     arena.kpack Games.test_${name})
    set_tests_properties("net: real processes, ${name}" PROPERTIES FIXTURES_REQUIRED arena TIMEOUT 900)
endforeach()
