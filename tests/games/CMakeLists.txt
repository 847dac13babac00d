# Games are tested as players get them: baked by kiln-bake, and run by kiln-play. Their checks are Lua.

# Bakes a project once, for the tests of that NAME.
function(kiln_test_game name project)
    add_test(NAME "${name}: bakes" COMMAND kiln-bake ${project} -o ${name}.kpack --cache cache --strict -q)
    set_tests_properties("${name}: bakes" PROPERTIES FIXTURES_SETUP ${name} TIMEOUT 900 COST 100)
endfunction()

# Plays it headless with these options. It passes if its output matches PRINTS, and it reports no error.
function(kiln_game_test name title)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" PRINTS "")
    string(MAKE_C_IDENTIFIER "${name} ${title}" folder)
    add_test(NAME "${name}: ${title}"
             COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/play ${folder} ${ARG_PRINTS}
                     $<TARGET_FILE:kiln-play> ${name}.kpack --headless ${ARG_UNPARSED_ARGUMENTS})
    set_tests_properties("${name}: ${title}" PROPERTIES FIXTURES_REQUIRED ${name} TIMEOUT 900)
endfunction()

file(GLOB games CONFIGURE_DEPENDS */tests.cmake)
foreach(game IN LISTS games)
    include(${game})
endforeach()
