# Only Clang can link the fuzzer, but every build compiles it, and tests what it has found.
kiln_library(fuzz_targets
    SOURCES fuzzer.cpp play_asset.cpp sample_project.cpp targets.cpp try_fbx.cpp try_games.cpp try_network.cpp try_pack.cpp
            try_sources.cpp xml_mutator.cpp
    PUBLIC kiln::test_support
    PRIVATE kiln::bake kiln::game kiln::input kiln::levelconv kiln::protocol kiln::ui)
target_compile_definitions(kiln_fuzz_targets PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(KILN_FUZZ)
    file(CONFIGURE OUTPUT fuzz.cpp CONTENT "")
    add_executable(kiln-fuzz ${CMAKE_CURRENT_BINARY_DIR}/fuzz.cpp)
    target_link_libraries(kiln-fuzz PRIVATE kiln::fuzz_targets)
    target_link_options(kiln-fuzz PRIVATE -fsanitize=fuzzer)
endif()
