find_package(benchmark REQUIRED)
find_package(tinyxml2 REQUIRED)

kiln_program(kiln-bench-bake SOURCES baking.cpp PRIVATE kiln::test_support kiln::bake benchmark::benchmark)
add_dependencies(kiln-bench-bake kiln-bake)
kiln_program(kiln-bench-bare-start SOURCES bare_start.cpp PRIVATE kiln::render)
kiln_program(kiln-bench-start SOURCES start.cpp PRIVATE kiln::test_support)
# The shared precompiled header is not built for a shared library.
add_library(kiln-bench-gl-spy MODULE gl_spy.cpp)
target_link_libraries(kiln-bench-gl-spy PRIVATE kiln_base kiln_glad)
target_compile_options(kiln-bench-gl-spy PRIVATE ${KILN_COMPILE_OPTIONS})
set_target_properties(kiln-bench-gl-spy PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
kiln_add_lint_unit(kiln-bench-gl-spy kiln-bench-gl-spy gl_spy.cpp)
add_dependencies(kiln-bench-start kiln-bench-bare-start kiln-bench-gl-spy kiln-play)
kiln_program(kiln-bench
    SOURCES agents.cpp animation.cpp bontago.cpp level_editing.cpp levels.cpp loading.cpp main.cpp particles.cpp rendering.cpp table.cpp world.cpp
    PRIVATE kiln::test_support benchmark::benchmark PkgConfig::assimp PkgConfig::tinygltf
            kiln::editor_driver kiln::game PkgConfig::bullet kiln::levelconv kiln::particleconv kiln::particles tinyxml2::tinyxml2)
target_compile_definitions(kiln-bench PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
