kiln_test_game(firing-range ${CMAKE_CURRENT_LIST_DIR})
foreach(suite IN ITEMS rules plans)
    kiln_game_test(firing-range "Swarmongers' ${suite}" PRINTS "^[1-9][0-9]* checks, 0 failed"
                   --frames 100000 --exec "check ${suite}")
endforeach()
kiln_game_test(firing-range "Swarmongers from the first freeze to the high scores" PRINTS "^Zoë .fire..1450.Won$"
               --level level01 --frames 10000)

kiln_test_game(swarmongers ${PROJECT_SOURCE_DIR}/assets-src/swarmongers)
set(autopilot --level level01 --frames 400000 --exec autopilot)
kiln_game_test(swarmongers "the autopilot clears levels 1 to 5" PRINTS "Level 5 cleared" ${autopilot} --exec "report 5")
kiln_game_test(swarmongers "an idle player loses" PRINTS "Level 1 lost" --level level01 --frames 20000 --exec "report 1")
kiln_game_test(swarmongers "random input does no harm" PRINTS "^[0-9a-f]{16}$"
               --level level20 --frames 2400 --random-input --state-hash)

foreach(seed RANGE 2 10)
    kiln_game_test(swarmongers "the autopilot clears levels 1 to 5 on seed ${seed}" LONG PRINTS "Level 5 cleared"
                   ${autopilot} --seed ${seed} --exec "report 5")
endforeach()
foreach(seed RANGE 1 3)
    kiln_game_test(swarmongers "with spare ships the autopilot wins on seed ${seed}" LONG PRINTS "Level 20 won"
                   ${autopilot} --seed ${seed} --exec "ships 50" --exec "report 20")
endforeach()
foreach(level IN ITEMS 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16 17 18 19 20)
    kiln_game_test(swarmongers "random input from level ${level}" LONG PRINTS "^[0-9a-f]{16}$"
                   --level level${level} --seed 1${level} --frames 7200 --random-input --exec "ships 50" --state-hash)
endforeach()
