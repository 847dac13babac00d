kiln_library(editor_driver SOURCES driver.cpp PUBLIC kiln::attribedit kiln::leveledit kiln::particleedit kiln::test_support)
kiln_tests(editors attribedit.cpp documents.cpp level_edits.cpp level_merge.cpp leveledit.cpp particleedit.cpp safety.cpp)
target_link_libraries(test-editors PRIVATE kiln::editor_driver)
add_dependencies(test-editors leveledit particleedit particleconv levelconv chunkdump kiln-play)
