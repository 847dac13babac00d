kiln_test_game(bontago ${PROJECT_SOURCE_DIR}/assets-src/bontago)
kiln_test_game(bontago-referee ${CMAKE_CURRENT_LIST_DIR})

foreach(suite towers rules gifts computers)
    kiln_game_test(bontago-referee "${suite} do as they should" --frames 40000 --exec "check ${suite}"
                   PRINTS "^[1-9][0-9]* checks, 0 failed")
endforeach()

# CI plays a few games, and the long run ten.
function(bontago_duels strong weak games least)
    set(duels ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/duels ${strong} ${weak})
    kiln_game_test(bontago-referee "${strong} beats ${weak}" UNDER "${duels};${games};${least}" PRINTS " of ${games}$")
    kiln_game_test(bontago-referee "${strong} beats ${weak} in 7 of 10" LONG UNDER "${duels};10;7" PRINTS " of 10$")
endfunction()
bontago_duels(easy person 1 1)
bontago_duels(medium easy 3 2)
bontago_duels(hard medium 3 2)

kiln_game_test(bontago "the title plays its show" --frames 900 --state-hash PRINTS "[0-9a-f]{16}")
kiln_game_test(bontago "four people play at random" --level match --players 4 --random-input --frames 1500 --state-hash
               PRINTS "[0-9a-f]{16}")
kiln_game_test(bontago-referee "a game that is saved in mid-turn is played to its end"
               UNDER ${CMAKE_CURRENT_LIST_DIR}/resumed PRINTS "\\(hard\\) wins")
kiln_game_test(bontago-referee "32 computer players finish a game" LONG --frames 54000
               --exec "lineup 8 easy-builder 8 medium-collector 8 hard-climber 8 hard-raider" PRINTS "wins after")
