kiln_test_game(bontago ${PROJECT_SOURCE_DIR}/assets-src/bontago)
kiln_test_game(bontago-referee ${CMAKE_CURRENT_LIST_DIR})

foreach(suite towers rules gifts computers)
    kiln_game_test(bontago-referee "${suite} do as they should" --frames 40000 --exec "check ${suite}"
                   PRINTS "^[1-9][0-9]* checks, 0 failed")
endforeach()

# tests/games/bontago/duels sets the number of games, and the least that must be won.
function(bontago_duels strong weak)
    set(duels ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/duels ${strong} ${weak})
    kiln_game_test(bontago-referee "${strong} beats ${weak}" UNDER "${duels};2;2" PRINTS "in 2 of 2")
    kiln_game_test(bontago-referee "${strong} beats ${weak} in 7 of 10" LONG UNDER "${duels};10;7" PRINTS " of 10")
endfunction()
bontago_duels(easy person)
bontago_duels(medium easy)
bontago_duels(hard medium)

kiln_game_test(bontago "the title plays its show, and every screen opens" --frames 900 --exec "open setup"
               --exec "open hosting" --exec "open rules" --exec "open gifts" --exec "entities block"
               --size 320x180 --screenshot bontago-title.png --state-hash PRINTS "[0-9a-f]{16}")
