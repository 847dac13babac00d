# Games are tested as players get them: baked by kiln-bake, and run by kiln-play. Their checks are Lua.

# Bakes a project once, for the tests of that NAME.
function(kiln_test_game name project)
    add_test(NAME "${name}: bakes" COMMAND kiln-bake ${project} -o ${name}.kpack --cache cache --strict -q)
    set_tests_properties("${name}: bakes" PROPERTIES FIXTURES_SETUP ${name} TIMEOUT 900 COST 100)
endfunction()

# Plays it headless with these options, as an argument of the program UNDER if there is one. It passes if its output
# matches PRINTS, and it reports no error. Only `ctest --preset long` runs those that are LONG.
function(kiln_game_test name title)
    cmake_parse_arguments(PARSE_ARGV 2 ARG LONG "PRINTS;UNDER" "")
    string(MAKE_C_IDENTIFIER "${name} ${title}" folder)
    set(only "")
    if(ARG_LONG)
        set(only CONFIGURATIONS Long)
    endif()
    add_test(NAME "${name}: ${title}" ${only}
             COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/play ${folder} ${ARG_PRINTS} ${ARG_UNDER}
                     $<TARGET_FILE:kiln-play> ${name}.kpack --headless ${ARG_UNPARSED_ARGUMENTS})
    set_tests_properties("${name}: ${title}" PROPERTIES FIXTURES_REQUIRED ${name} TIMEOUT 900)
    if(ARG_LONG)
        set_tests_properties("${name}: ${title}" PROPERTIES LABELS long TIMEOUT 3600)
    endif()
endfunction()

file(GLOB games CONFIGURE_DEPENDS */tests.cmake)
foreach(game IN LISTS games)
    include(${game})
endforeach()
