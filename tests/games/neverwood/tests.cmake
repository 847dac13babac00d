kiln_test_game(proving-ground ${CMAKE_CURRENT_LIST_DIR})
set(passed "^[1-9][0-9]* checks, 0 failed")
foreach(suite IN ITEMS hero horde orders)
    kiln_game_test(proving-ground "Neverwood's ${suite}" PRINTS ${passed} --frames 200000 --exec "check ${suite}")
endforeach()
kiln_game_test(proving-ground "Neverwood's bird" PRINTS ${passed} --frames 200000 --players 2 --exec "check bird")
kiln_game_test(proving-ground "a checkpoint takes the difficulty that was chosen since" PRINTS "^difficulty 1, shown as 1"
               --frames 60 --exec relent)

kiln_test_game(neverwood ${PROJECT_SOURCE_DIR}/assets-src/neverwood)
kiln_game_test(neverwood "the bot wins the first level" PRINTS "Depths of Neverwood: won after ([3-9]|[1-9][0-9]):"
               --level depths --frames 100000 --exec "bot 1")
kiln_game_test(neverwood "the viewer shows every move of the cast" PRINTS "^8 characters"
               --level title --frames 9000 --exec parade)
kiln_game_test(neverwood "an idle player loses" PRINTS "Neverwood: defeat" --level depths --frames 12000)
foreach(figures IN ITEMS "depths;10;0;65;10;10;10;5" "field;5;10;30;10;20;20;20" "heart;10;0;50;10;10;15;15")
    list(POP_FRONT figures level kills distractions inju freeze statue relief exploding)
    kiln_game_test(neverwood "the drops of ${level}" --level ${level} --frames 3 --exec drops PRINTS
                   "^kills ${kills}%, distractions ${distractions}%: exploding_arrow ${exploding}%, freeze_arrow ${freeze}%, inju ${inju}%, power_statue ${statue}%, relief ${relief}%$")
endforeach()
kiln_game_test(neverwood "two players mash their keys" PRINTS "minute 1:"
               --level field --players 2 --frames 3700 --random-input --exec "soak mortal")

foreach(seed RANGE 1 3)
    kiln_game_test(neverwood "the bot wins the game on seed ${seed}" LONG PRINTS "Heart of the Horde: won after"
                   --level depths --seed ${seed} --frames 1000000 --exec bot)
endforeach()
set(seed 0)
foreach(level IN ITEMS depths field heart)
    math(EXPR seed "${seed} + 1")
    kiln_game_test(neverwood "an hour of random input in ${level}" LONG PRINTS "memory is steady"
                   UNDER ${PROJECT_SOURCE_DIR}/tests/games/steady_memory.py
                   --level ${level} --seed ${seed} --frames 216100 --random-input --exec soak)
    kiln_game_test(neverwood "two players die and go on in ${level}" LONG PRINTS "minute 1:"
                   --level ${level} --seed ${seed} --players 2 --frames 54000 --random-input --exec "soak mortal")
endforeach()

add_test(NAME "neverwood: the manual's enemy and level work"
         COMMAND ${CMAKE_CURRENT_LIST_DIR}/follow_guide.py ${PROJECT_SOURCE_DIR} $<TARGET_FILE_DIR:kiln-play>)
set_tests_properties("neverwood: the manual's enemy and level work" PROPERTIES FIXTURES_REQUIRED neverwood
                     PASS_REGULAR_EXPRESSION "The Glade: won after .* 1 enemies" FAIL_REGULAR_EXPRESSION "error|warning")

foreach(least IN ITEMS "depths;40" "field;60" "heart;100")
    list(POP_FRONT least level)
    add_test(NAME "neverwood: ${level} holds at least ${least} enemies"
             COMMAND ${CMAKE_CURRENT_LIST_DIR}/count_enemies.py ${PROJECT_SOURCE_DIR}/assets-src/neverwood/levels/${level}.xml ${least})
endforeach()
