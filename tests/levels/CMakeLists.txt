find_package(TIFF REQUIRED)
find_program(KILN_TEST_LUA lua5.4 REQUIRED)
find_program(KILN_TEST_XMLLINT xmllint REQUIRED)

kiln_tests(levels classes.cpp damage.cpp drawing.cpp entities.cpp heightmaps.cpp level_folder.cpp migration.cpp
                  navigation.cpp programs.cpp scenes.cpp terrain.cpp validator.cpp)
target_link_libraries(test-levels PRIVATE kiln::levelconv TIFF::TIFF ${KILN_DETOUR})
target_include_directories(test-levels SYSTEM PRIVATE ${KILN_RECAST_INCLUDE})
# One test compiles a generated header into a game of its own.
list(JOIN KILN_INSTRUMENTS " " instruments)
target_compile_definitions(test-levels PRIVATE KILN_COMPILER="${CMAKE_CXX_COMPILER}"
    KILN_GAME_LIBRARIES="$<TARGET_FILE:kiln_formats> -lfmt -lxxhash ${instruments}")
add_dependencies(test-levels attribconv levelconv chunkdump kiln-play)
