kiln_tests(bake command_line.cpp everyday_files.cpp faults.cpp four_users.cpp incremental.cpp packages.cpp packs.cpp
                projects.cpp)
target_link_libraries(test-bake PRIVATE kiln::bake)
target_compile_definitions(test-bake PRIVATE KILN_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(test-bake kiln-bake kiln-play attribconv chunkdump levelconv leveledit modelconv)

add_test(NAME "bake: each mistake in a source gets its own message"
         COMMAND ${KILN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/try_mistakes.py $<TARGET_FILE:kiln-bake>)
